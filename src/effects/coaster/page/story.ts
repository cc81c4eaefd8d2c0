import { html, render } from 'lit';
import { adoptStyles } from '../../../element/adopt-styles.js';
import type { Bounds } from '../../../geometry/bounds.js';
import type { ContentJob, ContentJobs, DriverHost } from '../../../session/driver.js';
import { ElementQuery } from '../../../session/element-query.js';
import type { CoasterProtocol, LensShift } from '../messages.js';
import type { SignPictures } from './sign-pictures.js';
import { findItems, labelOf, MAX_ITEMS, readItem, type ItemError } from './story-items.js';
import { storyStyles } from './story-styles.js';

const FADE_MS = 350;
/** Width over height, below which a stop leaves no room beside it. */
const TALL_ASPECT = 1.1;
/** The share of the way to the middle of the free space by which the picture moves. */
const SHIFT_SHARE = 0.75;

/** Moves the picture towards the widest strip that a stop leaves free. */
function lensShiftFor(
  { left, top, right, bottom }: Bounds,
  width: number,
  height: number,
): LensShift {
  const strips: [share: number, x: number, y: number][] = [
    [1 - right / width, 1, 0],
    [left / width, -1, 0],
    [1 - bottom / height, 0, -1],
    [top / height, 0, 1],
  ];
  const [share, x, y] = strips.reduce((most, strip) => (strip[0] > most[0] ? strip : most));
  const shift = SHIFT_SHARE * (1 - Math.min(1, Math.max(0.25, share)));
  return [x * shift, y * shift];
}

const failingJob = ({ property, value, reason }: ItemError): ContentJob<never> => ({
  key: [value],
  property,
  value,
  load: () => Promise.reject(new Error(reason)),
});

/** The page side of stops and signs: it reads them, shows the current stop, and follows the focus. */
export class Story {
  /** The elements that the stage's indices refer to. */
  items: HTMLElement[] = [];
  private readonly slot: HTMLSlotElement;
  private readonly links = document.createElement('div');
  private readonly stopBoxes: ElementQuery;
  private shown?: { element: Element; fade: Animation };
  private shownIndex = -1;
  private stops: HTMLElement[] = [];
  private readonly listStops = (): Element[] => this.stops;
  private version = 0;

  constructor(
    private readonly host: DriverHost<CoasterProtocol>,
    private readonly getSignPictures: () => SignPictures | undefined,
  ) {
    const { element, root, signal } = host;
    adoptStyles(root, storyStyles);
    this.slot = root.querySelector('[name=stop]') as HTMLSlotElement;
    this.stopBoxes = new ElementQuery(host, 'slot', { ignoresScroll: true });
    this.links.className = 'story-links';
    this.slot.before(this.links);
    const observer = new MutationObserver(() => host.refresh());
    observer.observe(element, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['data-at', 'hidden', 'alt', 'aria-label'],
    });
    element.addEventListener('focusin', this.onFocus, { signal });
    element.addEventListener('focusout', this.release, { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.links.remove();
      this.slot.className = '';
      this.shown?.fade.cancel();
    });
  }

  /** Under reduced motion the stops are a list, as they are without WebGL. */
  private get isRiding(): boolean {
    return !this.host.view.reducedMotion && this.items.length > 0;
  }

  jobs(): ContentJobs<CoasterProtocol> {
    const { view } = this.host;
    const errors: ItemError[] = [];
    const items = this.readElements(errors).map((element) => readItem(element, errors));
    this.slot.classList.toggle('riding', this.isRiding);
    this.slot.classList.toggle('tall', view.width < TALL_ASPECT * view.height);
    const jobs: ContentJobs<CoasterProtocol> = {
      story: items.length > 0 && {
        key: [JSON.stringify(items)],
        property: 'slot',
        load: () => Promise.resolve(items),
      },
      storyError: errors.length > 0 && failingJob(errors[0]),
      lensShifts: this.stopBoxes.job(
        this.isRiding && this.stops.length > 0 && this.listStops,
        (tracked) =>
          this.items.map((item) => {
            const box = tracked.find(({ element }) => element === item)?.box;
            return box ? lensShiftFor(box, view.width, view.height) : [0, 0];
          }),
        [this.version],
      ),
    };
    const pictures = this.getSignPictures();
    pictures?.keepOnly(this.items);
    for (const [index, element] of this.items.entries())
      if (element.slot === 'sign') jobs[`sign${index}`] = pictures?.job(element);
    return jobs;
  }

  update(): void {
    const link = (element: Element, index: number): unknown =>
      html`<button
        @focus=${() => this.goTo(index)}
        @click=${() => this.goTo(index)}
        @blur=${this.release}
      >
        ${labelOf(element) || index + 1}
      </button>`;
    render(this.isRiding ? this.items.map(link) : [], this.links);
    // A list that scrolls must be reachable by keyboard.
    if (this.isRiding || !this.stops.length) this.slot.removeAttribute('tabindex');
    else this.slot.tabIndex = 0;
    this.show(this.shownIndex);
  }

  /** Fades to the stop with this index, or to none. An animation edits nothing in the author's DOM. */
  show(index: number): void {
    this.shownIndex = index;
    const element =
      this.isRiding && this.items[index]?.slot === 'stop' ? this.items[index] : undefined;
    if (element === this.shown?.element) return;
    if (this.shown) {
      const { opacity } = getComputedStyle(this.shown.element);
      this.shown.fade.cancel();
      if (this.isRiding) this.shown.element.animate({ opacity: [opacity, '0'] }, FADE_MS / 2);
    }
    const keyframes = { opacity: [0, 1], pointerEvents: ['auto', 'auto'] };
    this.shown = element && {
      element,
      fade: element.animate(keyframes, { duration: FADE_MS, fill: 'forwards', easing: 'ease-out' }),
    };
  }

  private readElements(errors: ItemError[]): HTMLElement[] {
    let found = findItems(this.host.element);
    if (found.length > MAX_ITEMS) {
      const reason = `${found.length} stops and signs are more than the limit of ${MAX_ITEMS}`;
      errors.push({ property: 'slot', value: found[MAX_ITEMS].slot, reason });
      found = [];
    }
    if (found.length !== this.items.length || found.some((item, at) => item !== this.items[at]))
      this.version++;
    this.stops = found.filter(({ slot }) => slot === 'stop');
    return (this.items = found);
  }

  private readonly onFocus = ({ target }: Event): void => {
    const index = this.items.findIndex((item) => item.contains(target as Node));
    if (index >= 0 && this.isRiding) void this.goTo(index);
  };

  private readonly release = (): void => void this.host.command('goTo', -1, false);

  /** The page scrolls to the item where scrolling drives the ride. Otherwise the train waits there. */
  private async goTo(index: number): Promise<void> {
    const { host } = this;
    const isScrolled = host.values.progress === 'scroll' && !host.values.paused;
    const progress = await host.command('goTo', index, isScrolled);
    // A click in the stop that is shown must not move the page.
    if (typeof progress === 'number' && index !== this.shownIndex) host.scrollToProgress(progress);
  }
}
