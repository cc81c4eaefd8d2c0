import { FxPassEvent } from '../../../element/events.js';
import { windowOf } from '../../../element/window-of.js';
import type { CanvasTiles } from '../../../session/canvas-tiles.js';
import type { ContentJob, DriverHost } from '../../../session/driver.js';
import { ElementQuery } from '../../../session/element-query.js';
import type { Anchor, RibbonProtocol } from '../messages.js';

/** A tag is tiled from this many viewport heights. */
const MIN_TILED_SCREENS = 1.25;

/** The page's side of `through`: its anchors, its events, and the tiles of a tall tag. */
export class ThreadController {
  private readonly query: ElementQuery;
  private passed: readonly Element[] = [];
  private tiles?: CanvasTiles;

  constructor(private readonly host: DriverHost<RibbonProtocol>) {
    this.query = new ElementQuery(host, 'through', { readsAnchor: true });
    host.signal.addEventListener('abort', () => this.tiles?.remove());
  }

  get selector(): string | false {
    return this.host.values.mode === 'path' && this.host.values.through;
  }

  job(): ContentJob<Anchor[]> | false {
    if (!this.selector) this.removeTiles();
    return this.query.job(this.selector, async (elements, signal) => {
      await this.updateTiles(signal);
      return elements.map(({ anchor }) => anchor);
    });
  }

  /** The tip has passed the first `count` elements. */
  reportPassed(count: number): void {
    const elements = this.query.elements.map(({ element }) => element);
    const [before, now] = [new Set(this.passed), new Set(elements.slice(0, count))];
    this.passed = [...now];
    const fire = (element: Element, isForward: boolean): void => {
      if (before.has(element) !== isForward && now.has(element) === isForward)
        this.host.element.dispatchEvent(new FxPassEvent(element, isForward));
    };
    for (const element of [...elements].reverse()) fire(element, false);
    for (const element of elements) fire(element, true);
  }

  private async updateTiles(signal: AbortSignal): Promise<void> {
    const { host } = this;
    if (host.view.height < MIN_TILED_SCREENS * windowOf(host.box).innerHeight)
      return this.removeTiles();
    const { CanvasTiles } = await import('../../../session/canvas-tiles.js');
    signal.throwIfAborted();
    this.tiles ??= new CanvasTiles(host.box, (tiles) => host.sendTiles(tiles));
    this.tiles.resize(host.view.height);
  }

  private removeTiles(): void {
    if (!this.tiles) return;
    this.tiles.remove();
    this.tiles = undefined;
    this.host.sendTiles([]);
  }
}
