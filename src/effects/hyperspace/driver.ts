import type { ContentJob, Driver, DriverHost } from '../../session/driver.js';
import type { HyperspaceProtocol } from './messages.js';
import { GatherInput } from './page/gather-input.js';
import type { LinkJumps } from './page/link-jumps.js';
import { OriginTracker } from './page/origin-tracker.js';
import { preload } from './page/preload.js';
import { ShapeJobs } from './page/shape-jobs.js';
import { spriteJobs } from './page/sprite-jobs.js';
import { WarpInput } from './page/warp-input.js';

/** Content that the stage has for as long as `isOn` holds. */
const flagJob = (
  property: string,
  isOn: unknown,
  load?: () => Promise<unknown>,
): ContentJob<true> | false =>
  !!isOn && { property, key: [], load: async () => (await load?.(), true) };

const loadJumps = (): Promise<unknown> => import('./page/jump-controller.js');

export function createDriver(host: DriverHost<HyperspaceProtocol>): Driver<HyperspaceProtocol> {
  preload(host);
  const gatherInput = new GatherInput(host);
  const warpInput = new WarpInput(host);
  const origin = new OriginTracker(host);
  const shapes = new ShapeJobs(host);
  // A tag that is out of the flow lies behind the page's own content.
  const isBackdrop = /absolute|fixed/.test(getComputedStyle(host.element).position);
  let linkJumps: LinkJumps | undefined;
  const followLinks = async (): Promise<void> => {
    const [{ LinkJumps }] = await Promise.all([import('./page/link-jumps.js'), loadJumps()]);
    linkJumps ??= new LinkJumps(host);
  };
  host.root.addEventListener('slotchange', () => host.refresh(), { signal: host.signal });
  host.signal.addEventListener('abort', () => host.states.delete('gathered'));
  return {
    content: () => ({
      origin: origin.job(),
      ...spriteJobs(host),
      ...shapes.jobs(),
      isGathering: flagJob('gatherOn', gatherInput.gesture && gatherInput.isOn),
      hasContent: flagJob(
        'origin',
        isBackdrop || host.element.querySelector(':scope > :not([slot])'),
      ),
      isOverlay: flagJob('stars', host.values.stars === 0, loadJumps),
      followsLinks: flagJob('links', host.values.links, followLinks),
    }),
    update() {
      const { box, values } = host;
      const isPressed = gatherInput.gesture ? gatherInput.isOn : values.warp;
      box.ariaPressed = box.role === 'button' ? String(isPressed) : null;
      warpInput.update();
    },
    notifications: { gathered: (isGathered) => host.states.toggle('gathered', isGathered) },
    keys: () => (host.box.role === 'button' ? ['Space', 'Enter'] : []),
    key: (input) => (gatherInput.gesture ? gatherInput : warpInput).key(input),
    pointer(input) {
      gatherInput.pointer(input);
      if (gatherInput.gesture !== host.values.warpOn) warpInput.pointer(input);
    },
  };
}
