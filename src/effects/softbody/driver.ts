import { loadImage } from '../../content/image.js';
import type { ContentJobs, Driver, DriverHost } from '../../session/driver.js';
import { FxBodyEvent, FxImpactEvent, FxRestEvent } from './events.js';
import type { ImageSource, Lettering, SoftbodyProtocol } from './messages.js';
import { IntrinsicSize } from './page/intrinsic-size.js';
import { ScrollTracker } from './page/scroll-tracker.js';
import { SlottedImages } from './page/slotted-images.js';
import { MAX_BODIES } from './params.js';

type Host = DriverHost<SoftbodyProtocol>;
type Jobs = ContentJobs<SoftbodyProtocol>;

const KEYS = ['Space', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
/** A body gets stretched and a photo gets cropped, so the texture needs spare resolution. */
const OVERSAMPLING = 1.5;
/** The alpha above which a pixel counts as a body: more than the shadow, less than a translucent fill. */
const BODY_OPACITY = 0.2;
/** A finger is wider than a logo's strokes, so these points around a touch count too, in CSS px. */
const TOUCH_OFFSETS = [
  [0, 0],
  [-7, -7],
  [7, -7],
  [-7, 7],
  [7, 7],
];

/** An upper bound on the side of one body, in CSS px, when the tag has this many sources. */
function bodyLength({ values, view }: Host, bodies: number): number {
  const { size, anchored, count } = values;
  const longest = Math.max(view.width, view.height);
  const fitting = ((anchored ? 1 : 0.7) * longest) / Math.sqrt(bodies * count);
  return OVERSAMPLING * (size === 'auto' ? fitting : Math.min(size, longest));
}

function textJobs(host: Host): Jobs {
  const { font, values } = host;
  const emPixels = Math.min(1024, host.textureSizeFor(bodyLength(host, values.text.length + 1)));
  const load = async (): Promise<Lettering> =>
    (await import('./page/lettering.js')).drawLettering(values.text, font, emPixels);
  return { lettering: { key: [values.text, font, emPixels], property: 'text', load } };
}

function imageJobs(
  host: Host,
  slotted: SlottedImages,
  intrinsicSize: IntrinsicSize,
  failedUrls: Set<string>,
): Jobs {
  const { src } = host.values;
  const sources = [...(src ? [{ id: 0, url: src }] : []), ...slotted.sources];
  const isOverLimit = sources.length > MAX_BODIES;
  const side = host.textureSizeFor(bodyLength(host, sources.length || 1));
  for (const url of failedUrls)
    if (!sources.some((source) => source.url === url)) failedUrls.delete(url);
  const jobs: Jobs = {};
  const names = new Map<string, ImageSource['contentName']>();
  const images = sources.slice(0, isOverLimit ? 0 : undefined).map(({ id, url }) => {
    const contentName = names.get(url) ?? `image${id}`;
    names.set(url, contentName);
    jobs[contentName] = {
      key: [url, side],
      property: 'src',
      value: url,
      isOptional: true,
      async load(signal) {
        const loaded = await loadImage(url, side, signal).catch((error: unknown) => {
          if (!signal.aborted) failedUrls.add(url);
          host.refresh();
          throw error;
        });
        if (url === src && !signal.aborted) intrinsicSize.setNaturalSize(loaded);
        return loaded;
      },
    };
    return { id, contentName, hasFailed: failedUrls.has(url) };
  });
  const tooMany = `${sources.length} images are more than the limit of ${MAX_BODIES} bodies`;
  jobs.images = {
    key: [JSON.stringify([images, sources.length])],
    property: 'src',
    load: () => (isOverLimit ? Promise.reject(new Error(tooMany)) : Promise.resolve(images)),
  };
  return jobs;
}

export function createDriver(host: Host): Driver<SoftbodyProtocol> {
  const { element, box } = host;
  const slotted = new SlottedImages(element, host.signal, (isSrcSet) => {
    host.refresh();
    if (isSrcSet) host.retry('src');
  });
  const intrinsicSize = new IntrinsicSize(host.root, host.signal);
  const scrollTracker = new ScrollTracker(element, host.signal, (right, down) => {
    void host.command('sway', right, down);
  });
  const failedUrls = new Set<string>();
  const hasText = (): boolean => host.values.text.trim() !== '';
  return {
    content: () =>
      hasText() ? textJobs(host) : imageJobs(host, slotted, intrinsicSize, failedUrls),
    bleed() {
      const { values, view } = host;
      const side = Math.sqrt(view.width * view.height);
      return values.anchored ? Math.min(120, 16 + 0.3 * side) + values.outline : 0;
    },
    update() {
      const { anchored, src, paused } = host.values;
      intrinsicSize.apply(anchored && !!src && !hasText());
      scrollTracker.listen(anchored && host.isVisible && !paused && !host.view.reducedMotion);
    },
    keys: () => KEYS,
    takesTouch: (x, y) =>
      host.values.grab &&
      TOUCH_OFFSETS.some(([right, down]) => host.opacityAt(x + right, y + down) > BODY_OPACITY),
    notifications: {
      grab: (point) => element.dispatchEvent(new FxBodyEvent('fx-grab', point)),
      release: (point) => element.dispatchEvent(new FxBodyEvent('fx-release', point)),
      impact: (impact) => element.dispatchEvent(new FxImpactEvent(impact)),
      rest: () => element.dispatchEvent(new FxRestEvent()),
      cursor: (cursor) => (box.style.cursor = cursor),
    },
  };
}
