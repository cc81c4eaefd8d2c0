import type { Driver, DriverHost } from '../../session/driver.js';
import type { HyperspaceProtocol } from './messages.js';

export function createDriver(host: DriverHost<HyperspaceProtocol>): Driver<HyperspaceProtocol> {
  const { element } = host;
  return {
    keys: () => (host.values.warpOn === 'none' ? [] : ['Space', 'Enter']),
    key({ down }) {
      if (host.values.warpOn !== 'click') element.warp = down;
      else if (down) element.warp = !element.warp;
    },
    pointer({ phase, tap }) {
      const { warpOn } = host.values;
      if (warpOn === 'click' && tap) element.warp = !element.warp;
      if (warpOn === 'hold' && phase !== 'move') element.warp = phase === 'down';
      if (warpOn === 'hover') element.warp = phase !== 'leave';
    },
  };
}
