import type { Driver, DriverHost } from '../../session/driver.js';
import type { HyperspaceProtocol } from './messages.js';
import { OriginTracker } from './page/origin.js';
import { spriteJobs } from './page/sprite-jobs.js';
import { WarpSwitch } from './page/warp-switch.js';

export { Jumper } from './page/jumper.js';

export function createDriver(host: DriverHost<HyperspaceProtocol>): Driver<HyperspaceProtocol> {
  const warpSwitch = new WarpSwitch(host);
  const origin = new OriginTracker(host);
  return {
    content: () => ({ origin: origin.job(), ...spriteJobs(host) }),
    update: () => warpSwitch.update(),
    keys: () => (host.box.role === 'button' ? ['Space', 'Enter'] : []),
    key: (input) => warpSwitch.key(input),
    pointer: (input) => warpSwitch.pointer(input),
  };
}
