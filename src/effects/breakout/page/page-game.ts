import { adoptStyles } from '../../../element/adopt-styles.js';
import type { ContentJob, DriverHost } from '../../../session/driver.js';
import { ElementQuery } from '../../../session/element-query.js';
import type { TrackedElement } from '../../../tracking/tracked-element.js';
import type { BreakoutProtocol, PageLayout, Status } from '../messages.js';
import type { GameTag } from './game-tag.js';
import { BrickHider } from './brick-hider.js';
import { isRunning } from './hud-templates.js';
import { overlayStyles } from './overlay-styles.js';
import { isSolid, PageReader } from './page-reader.js';
import { PagePictures } from './page-pictures.js';

function focusedElement(root: DocumentOrShadowRoot): Element | null {
  const { activeElement } = root;
  return (activeElement?.shadowRoot && focusedElement(activeElement.shadowRoot)) ?? activeElement;
}

/** The page's side of a game with `bricks`: it measures the page, and hides what is broken. */
export class PageGame {
  private readonly tag: GameTag;
  private readonly query: ElementQuery;
  private readonly hider: BrickHider;
  private readonly pictures: PagePictures;
  private readonly reader: PageReader;
  private status?: Status;
  private isOpen = false;
  /** What had the focus before the game took it. */
  private opener: Element | null = null;

  constructor(private readonly host: DriverHost<BreakoutProtocol>) {
    const { box, root, signal } = host;
    this.tag = host.element as GameTag;
    this.query = new ElementQuery(host, 'bricks', { parts: 'words', insideOnly: true, isSolid });
    this.hider = new BrickHider(box);
    this.pictures = new PagePictures(host);
    this.reader = new PageReader(host, this.pictures);
    adoptStyles(root, overlayStyles);
    root.addEventListener('keydown', (event) => this.onKeyDown(event as KeyboardEvent), { signal });
    signal.addEventListener('abort', () => {
      this.hider.clear();
      if (!this.tag.isConnected) this.tag.reset();
    });
    this.update();
  }

  private get isActive(): boolean {
    const { bricks, autoplay } = this.host.values;
    return !!bricks && (autoplay || this.host.states.has('open'));
  }

  job(): ContentJob<PageLayout> | false {
    const source = this.isActive && this.host.values.bricks;
    return this.query.job(source, (elements, signal) => this.layOut(elements, signal));
  }

  update(): void {
    const { hider, host, tag } = this;
    if (!this.isActive) {
      hider.clear();
      this.pictures.clear();
    }
    // A tag that is only being moved keeps its game.
    hider.setEnabled(tag.isConnected);
    const isOpen = host.states.has('open');
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    const focused = focusedElement(tag.ownerDocument);
    if (isOpen) {
      this.opener = focused;
      host.box.focus({ preventScroll: true });
    } else if (tag.matches(':focus-within') || focused === tag.ownerDocument.body) {
      this.returnFocus();
    }
  }

  show(status: Status): void {
    this.status = status;
    const hasEnded = status.phase === 'over';
    // The page is back, so it takes clicks again.
    this.host.box.classList.toggle('ended', hasEnded);
    if (hasEnded) this.restore();
  }

  hide(ids: readonly number[]): void {
    if (this.isActive) this.hider.hide(ids);
  }

  restore(): void {
    this.hider.restore();
  }

  private async layOut(
    elements: readonly TrackedElement[],
    signal: AbortSignal,
  ): Promise<PageLayout> {
    const { layout, targets } = await this.reader.read(elements, signal);
    this.hider.setTargets(targets);
    await this.pictures.paint();
    return layout;
  }

  private returnFocus(): void {
    const { opener, tag } = this;
    this.opener = null;
    if (opener && opener !== tag.ownerDocument.body)
      (opener as HTMLElement).focus({ preventScroll: true });
    else if (tag.matches(':focus-within')) tag.focus({ preventScroll: true });
  }

  /** The first Escape suspends a running game. The next one leaves. */
  private onKeyDown(event: KeyboardEvent): void {
    if (event.code !== 'Escape' || event.repeat || event.defaultPrevented || !this.isOpen) return;
    if (this.status && isRunning(this.status)) return;
    event.preventDefault();
    this.tag.reset();
  }
}
