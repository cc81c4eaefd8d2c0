import type { Driver, DriverHost } from '../../session/driver.js';
import type { HyperspaceProtocol } from './messages.js';
import { OriginTracker } from './page/origin-tracker.js';
import { spriteJobs } from './page/sprite-jobs.js';
import { WarpInput } from './page/warp-input.js';

export { JumpController } from './page/jump-controller.js';

export function createDriver(host: DriverHost<HyperspaceProtocol>): Driver<HyperspaceProtocol> {
  const warpInput = new WarpInput(host);
  const origin = new OriginTracker(host);
  return {
    content: () => ({ origin: origin.job(), ...spriteJobs(host) }),
    update: () => warpInput.update(),
    keys: () => (host.box.role === 'button' ? ['Space', 'Enter'] : []),
    key: (input) => warpInput.key(input),
    pointer: (input) => warpInput.pointer(input),
  };
}
