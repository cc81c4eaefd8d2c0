import type { ContentJobs, DriverHost } from '../../../session/driver.js';
import { ElementQuery } from '../../../session/element-query.js';
import { findMatches } from '../../../session/find-matches.js';
import { GALAXY, type HyperspaceProtocol } from '../messages.js';
import type { ShapePainter } from './shape-painter.js';

/** Loads what `gather` and `src` ask for. An element's picture and its place change separately. */
export class ShapeJobs {
  private readonly query: ElementQuery;
  private readonly ids = new WeakMap<Element, number>();
  private nextId = 0;
  private painter?: ShapePainter;
  private revision = 0;

  constructor(private readonly host: DriverHost<HyperspaceProtocol>) {
    this.query = new ElementQuery(host, 'gather');
  }

  jobs(): ContentJobs<HyperspaceProtocol> {
    const { gather, src } = this.host.values;
    const selector = gather !== GALAXY && gather;
    const matches = selector ? findMatches(this.host.element, selector) : [];
    this.painter?.keepOnly(matches);
    return {
      boxes: this.query.job(
        selector,
        (tracked) => new Map(tracked.map(({ element, box }) => [this.idOf(element), box])),
      ),
      shapes: matches.length > 0 && {
        property: 'gather',
        // The loader reports a failure only for new content, which the first item identifies.
        key: [`${this.revision} ${matches.map((element) => this.idOf(element)).join()}`],
        load: async () => (await this.loadPainter()).paintElements(matches),
      },
      image: src && {
        property: 'src',
        key: [src],
        load: async (signal) => (await this.loadPainter()).loadImage(src, signal),
      },
    };
  }

  private idOf(element: Element): number {
    const id = this.ids.get(element) ?? this.nextId++;
    this.ids.set(element, id);
    return id;
  }

  private async loadPainter(): Promise<ShapePainter> {
    const { ShapePainter } = await import('./shape-painter.js');
    return (this.painter ??= new ShapePainter(
      this.host.signal,
      (element) => this.idOf(element),
      () => {
        this.revision++;
        this.host.refresh();
      },
    ));
  }
}
