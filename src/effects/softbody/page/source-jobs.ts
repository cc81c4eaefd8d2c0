import type { ContentJobs, DriverHost } from '../../../session/driver.js';
import type { BodySource, SoftbodyProtocol } from '../messages.js';
import { MAX_BODIES } from '../params.js';
import type { ElementBodies } from './element-bodies.js';
import type { IntrinsicSize } from './intrinsic-size.js';
import type { SlottedSources } from './slotted-sources.js';

type Host = DriverHost<SoftbodyProtocol>;
type Jobs = ContentJobs<SoftbodyProtocol>;

/** A body gets stretched and a photo gets cropped, so the texture needs spare resolution. */
const OVERSAMPLING = 1.5;

/** An upper bound on the side of one body, in CSS px, when the tag has this many. */
function bodyLength({ values, view }: Host, bodies: number): number {
  const { size, anchored } = values;
  const longest = Math.max(view.width, view.height);
  const fitting = ((anchored ? 1 : 0.7) * longest) / Math.sqrt(bodies);
  return OVERSAMPLING * (size === 'auto' ? fitting : Math.min(size, longest));
}

/** The content jobs for what the bodies are made from: text, or else images and slotted elements. */
export class SourceJobs {
  /** Loaded with the first slotted element that is not a bare image. */
  elementBodies?: ElementBodies;
  private readonly failedUrls = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly slotted: SlottedSources,
    private readonly intrinsicSize: IntrinsicSize,
  ) {}

  get hasText(): boolean {
    return this.host.values.text.trim() !== '';
  }

  list(): Jobs {
    const slotted = this.hasText ? [] : this.slotted.sources;
    this.elementBodies?.keepOnly(slotted.map(({ element }) => element));
    if (this.hasText) return { lettering: this.textJob() };

    const { src, count } = this.host.values;
    const all = [...(src ? [{ id: 0, url: src, element: this.host.element }] : []), ...slotted];
    const isOverLimit = all.length > MAX_BODIES;
    const side = this.host.textureSizeFor(bodyLength(this.host, count * (all.length || 1)));
    for (const url of this.failedUrls)
      if (!all.some((source) => source.url === url)) this.failedUrls.delete(url);
    const jobs: Jobs = {};
    const imageNames = new Map<string, `image${number}`>();
    const sources = (isOverLimit ? [] : all).map(({ id, url, element }): BodySource => {
      if (!url) {
        jobs[`element${id}`] = this.elementJob(id, element);
        return { id, contentName: `element${id}`, hasFailed: false };
      }
      const contentName = imageNames.get(url) ?? `image${id}`;
      imageNames.set(url, contentName);
      jobs[contentName] = this.imageJob(url, side);
      return { id, contentName, hasFailed: this.failedUrls.has(url) };
    });
    const tooMany = `${all.length} elements are more than the limit of ${MAX_BODIES} bodies`;
    jobs.sources = {
      key: [JSON.stringify([sources, all.length])],
      property: 'slot',
      value: 'jelly',
      load: () => (isOverLimit ? Promise.reject(new Error(tooMany)) : Promise.resolve(sources)),
    };
    return jobs;
  }

  private textJob(): Jobs['lettering'] {
    const { host } = this;
    const { font } = host;
    const { text, split, count, shape, gloss } = host.values;
    const isInflated = shape === 'auto' && gloss !== 0;
    const bodies = (text.length + 1) * (host.isSet('count') ? count : 1);
    const emPixels = Math.min(1024, host.textureSizeFor(bodyLength(host, bodies)));
    return {
      key: [text, split, font, emPixels, isInflated],
      property: 'text',
      load: async () =>
        (await import('./lettering.js')).drawLettering(text, split, font, emPixels, isInflated),
    };
  }

  private imageJob(url: string, side: number): Jobs[`image${number}`] {
    const { host } = this;
    return {
      key: [url, side],
      property: 'src',
      value: url,
      isOptional: true,
      load: async (signal) => {
        const { loadImage } = await import('../../../content/image.js');
        const loaded = await loadImage(url, side, signal).catch((error: unknown) => {
          if (!signal.aborted) this.failedUrls.add(url);
          host.refresh();
          throw error;
        });
        if (url === host.values.src && !signal.aborted) this.intrinsicSize.setNaturalSize(loaded);
        return loaded;
      },
    };
  }

  private elementJob(id: number, element: Element): Jobs[`element${number}`] {
    const scale = Math.max(2, Math.ceil(this.host.view.pixelRatio));
    return {
      key: [element, this.elementBodies?.versionOf(element) ?? 0, scale],
      property: 'slot',
      value: 'jelly',
      isOptional: true,
      load: async (signal) => {
        const { ElementBodies } = await import('./element-bodies.js');
        signal.throwIfAborted();
        this.elementBodies ??= new ElementBodies(this.host, this.slotted.slot);
        return this.elementBodies.paint(id, element, scale, signal);
      },
    };
  }
}
