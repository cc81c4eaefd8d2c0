import type { Driver, DriverHost } from '../../session/driver.js';
import { ElementQuery } from '../../session/element-query.js';
import { FxBodyEvent, FxImpactEvent, FxRestEvent } from './events.js';
import type { BodyPoint, SoftbodyProtocol, Sourced } from './messages.js';
import { isInContentControl } from './page/controls.js';
import { IntrinsicSize } from './page/intrinsic-size.js';
import { preload } from './page/preload.js';
import { ScrollTracker } from './page/scroll-tracker.js';
import { SlottedSources } from './page/slotted-sources.js';
import { SourceJobs } from './page/source-jobs.js';

const KEYS = ['Space', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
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

export function createDriver(host: DriverHost<SoftbodyProtocol>): Driver<SoftbodyProtocol> {
  const { element, box } = host;
  const slotted = new SlottedSources(host.root, host.signal, (isSrcSet) => {
    host.refresh();
    if (isSrcSet) host.retry('src');
  });
  preload(host, slotted);
  const intrinsicSize = new IntrinsicSize(host.root, host.signal);
  const sourceJobs = new SourceJobs(host, slotted, intrinsicSize);
  const obstacles = new ElementQuery(host, 'obstacles', { parts: 'lines', insideOnly: true });
  const scrollTracker = new ScrollTracker(element, host.signal, (right, down) => {
    void host.command('sway', right, down);
  });
  const isOnBody = (x: number, y: number): boolean =>
    host.values.grab &&
    TOUCH_OFFSETS.some(([right, down]) => host.opacityAt(x + right, y + down) > BODY_OPACITY);
  const bodyEvent =
    (type: 'fx-grab' | 'fx-release') =>
    ({ sourceId, ...point }: Sourced<BodyPoint>) =>
      element.dispatchEvent(new FxBodyEvent(type, point, slotted.elementOf(sourceId)));
  return {
    content() {
      const isSet = { count: host.isSet('count'), material: host.isSet('material') };
      return {
        ...sourceJobs.list(),
        isSet: {
          key: Object.values(isSet),
          property: 'preset',
          load: () => Promise.resolve(isSet),
        },
        obstacles: obstacles.job(!host.values.anchored && host.values.obstacles, async (tracked) =>
          (await import('./page/obstacles.js')).obstaclesOf(tracked, element),
        ),
      };
    },
    bleed() {
      const { values, view } = host;
      const side = Math.sqrt(view.width * view.height);
      return values.anchored ? Math.min(120, 16 + 0.3 * side) + values.outline : 0;
    },
    update() {
      const { anchored, src, paused } = host.values;
      intrinsicSize.apply(anchored && !!src && !sourceJobs.hasText);
      scrollTracker.listen(anchored && host.isVisible && !paused && !host.view.reducedMotion);
      sourceJobs.elementBodies?.placer.apply();
    },
    keys: () => KEYS,
    takesTouch: isOnBody,
    takesContentPress(path, x, y) {
      if (path.includes(slotted.slot)) return host.values.grab;
      // A heading's block is wider than its text, and covers the bodies that lie beside that.
      const isOnObstacle = obstacles.elements.some((tracked) => path.includes(tracked.element));
      return isOnObstacle && !isInContentControl(path[0] as Element, element) && isOnBody(x, y);
    },
    notifications: {
      grab: bodyEvent('fx-grab'),
      release: bodyEvent('fx-release'),
      impact: ({ sourceId, ...impact }) =>
        element.dispatchEvent(new FxImpactEvent(impact, slotted.elementOf(sourceId))),
      poses: ({ poses, isMoving }) => sourceJobs.elementBodies?.placer.setPoses(poses, isMoving),
      rest: () => element.dispatchEvent(new FxRestEvent()),
      cursor: (cursor) => (box.style.cursor = cursor),
    },
  };
}
