import { windowOf } from '../../../element/window-of.js';
import type { DriverHost } from '../../../session/driver.js';
import type { HyperspaceProtocol, LinkJumpOptions } from '../messages.js';
import type { PageReveal } from '../page-reveal.js';
import { NAVIGATION_TIMEOUT_MS } from './navigation-watch.js';
import { delay, mayFly } from './jump-veil.js';

/** The jump reaches its peak just before this. */
const NAVIGATION_DELAY_MS = 500;
const DEPARTURE_JUMP_SECONDS = 0.8;
const ARRIVAL_JUMP_SECONDS = 2.2;
const SETTLE_SECONDS = 0.9;
const HAND_OVER_MS = 180;
const FRAME_MS = 16;
/** Later than this after the page has loaded, an arrival would look like a second flight. */
const MAX_SETTLE_DELAY_MS = 1200;
/** Addresses that are surely no page with a tag on it. */
const FILE_PATH =
  /\.(pdf|zip|gz|dmg|exe|msi|apk|csv|docx?|xlsx?|pptx?|ics|mp[34]|jpe?g|png|webp|svg)$/i;

type Tag = DriverHost<HyperspaceProtocol>['element'] & {
  readonly ready: Promise<void>;
  readonly pageReveal: PageReveal;
  jump(options: LinkJumpOptions): Promise<void>;
  inspect(): Promise<{ frames: number }>;
};

/** The link that a click is about to follow to another page of the site, in the same window. */
function linkFollowedBy(
  event: MouseEvent,
  { location, document }: Window,
): HTMLAnchorElement | undefined {
  const isModified =
    event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  const link = event
    .composedPath()
    .find((node) => (node as Partial<Element>).matches?.('a[href], area[href]')) as
    HTMLAnchorElement | undefined;
  if (!link || isModified || event.defaultPrevented || link.isContentEditable) return undefined;
  const target = link.target || document.querySelector<HTMLBaseElement>('base[target]')?.target;
  const isSameSite = link.protocol === location.protocol && link.host === location.host;
  if (!isSameSite || (target && target !== '_self') || link.hasAttribute('download'))
    return undefined;
  const isWithinPage =
    link.href.includes('#') && link.href.split('#')[0] === location.href.split('#')[0];
  return isWithinPage || FILE_PATH.test(link.pathname) ? undefined : link;
}

/** `links`: jumps on the way out of a page, and arrives on the way in. */
export class LinkJumps {
  private readonly tag: Tag;
  private readonly view: typeof window;
  /** The link of the jump in progress. */
  private link?: HTMLAnchorElement;
  private hasNavigated = false;

  constructor(private readonly host: DriverHost<HyperspaceProtocol>) {
    const { signal } = host;
    this.tag = host.element as Tag;
    const view = (this.view = windowOf(this.tag));
    // Added anew during each click, so that it comes after every listener of a router.
    const listenLast = (): void => {
      view.removeEventListener('click', this.onClick);
      view.addEventListener('click', this.onClick, { signal, once: true });
    };
    view.addEventListener('click', listenLast, { signal, capture: true });
    this.arrive().catch(() => undefined);
  }

  private readonly onClick = (event: MouseEvent): void => {
    const { host, tag } = this;
    const link = host.values.links ? linkFollowedBy(event, this.view) : undefined;
    if (!link?.closest(host.values.links) || !host.states.has('ready') || !mayFly(tag)) return;
    // At the peak the browser follows the link at once.
    if (this.link && this.hasNavigated) return;
    event.preventDefault();
    const isDeparting = this.link;
    this.link = link;
    if (!isDeparting) void this.depart();
  };

  private async depart(): Promise<void> {
    const { tag, view } = this;
    const withdraw = tag.pageReveal.allowTransition();
    this.hasNavigated = false;
    const ended = new AbortController();
    // On a timer of its own, so that nothing about the jump can hold the link up.
    const navigated = delay(NAVIGATION_DELAY_MS).then(() => this.navigate());
    const during = async (): Promise<unknown> => {
      await navigated;
      // A router that intercepts the navigation keeps this page.
      const routed = new Promise((resolve) =>
        (view as { navigation?: EventTarget }).navigation?.addEventListener(
          'navigatesuccess',
          resolve,
          { signal: ended.signal },
        ),
      );
      return Promise.race([routed, delay(NAVIGATION_TIMEOUT_MS)]);
    };
    await Promise.all([
      navigated,
      tag.jump({ during, duration: DEPARTURE_JUMP_SECONDS, link: 'depart' }),
    ]);
    ended.abort();
    withdraw();
    this.link = undefined;
  }

  /** A copy of the link keeps its referrer policy and pings, and has none of its listeners. */
  private navigate(): void {
    const { href, rel, referrerPolicy, ping } = this.link as HTMLAnchorElement;
    this.hasNavigated = true;
    Object.assign(this.view.document.createElement('a'), {
      href,
      rel,
      referrerPolicy,
      ping,
      target: '_self',
    }).click();
  }

  private async arrive(): Promise<void> {
    const { host, tag, view } = this;
    await tag.ready;
    const { snapshot, wasSeen, isUsed } = tag.pageReveal;
    tag.pageReveal.isUsed = true;
    if (isUsed) return;
    const hold = await snapshot;
    if (!hold) {
      if (!wasSeen && mayFly(tag) && this.hasJustComeByLink())
        void host.command('jump', 'settle', SETTLE_SECONDS);
      return;
    }
    // Once the last page's frame has begun to fade, this page is showing and must stay so.
    if (Number(hold.effect?.getComputedTiming().progress ?? 1) > 0.75) return;
    const handOver = async (): Promise<void> => {
      for (const fadeIn of host.box.getAnimations()) fadeIn.finish();
      // The peak must be drawn first. `advance(0)` would draw a still, which may need other shaders.
      const { frames } = await tag.inspect();
      while (hold.playState === 'running' && (await tag.inspect()).frames === frames)
        await delay(FRAME_MS);
      const fade = {
        duration: HAND_OVER_MS,
        fill: 'forwards',
        pseudoElement: '::view-transition-old(root)',
      } as const;
      const animation = view.document.documentElement.animate({ opacity: 0 }, fade);
      void delay(HAND_OVER_MS).then(() => {
        hold.finish();
        view.requestAnimationFrame(() => setTimeout(() => animation.cancel(), HAND_OVER_MS));
      });
    };
    await tag.jump({ during: handOver, duration: ARRIVAL_JUMP_SECONDS, link: 'arrive' });
  }

  /** Without a view transition, nothing says whether the last page jumped. This is the best sign. */
  private hasJustComeByLink(): boolean {
    const { performance, document, location, history } = this.view;
    const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const isFromSite = document.referrer.startsWith(`${location.origin}/`) && history.length > 1;
    return (
      isFromSite &&
      entry?.type === 'navigate' &&
      performance.now() - entry.responseEnd < MAX_SETTLE_DELAY_MS
    );
  }
}
