import { loadFile } from '../../content/file.js';
import type { Driver, DriverHost } from '../../session/driver.js';
import { FxLapEvent } from './events.js';
import type { CoasterProtocol } from './messages.js';
import { Hud } from './page/hud.js';

const MAX_FILE_MEGABYTES = 10;
const LOOK_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

export function createDriver(host: DriverHost<CoasterProtocol>): Driver<CoasterProtocol> {
  const hud = new Hud(host);
  return {
    content() {
      const { src } = host.values;
      const load = (signal: AbortSignal): Promise<Blob> =>
        loadFile(src, MAX_FILE_MEGABYTES, signal);
      return { file: src ? { key: [src], property: 'src', load } : false };
    },
    update: () => hud.render(),
    keys: () => LOOK_KEYS,
    notifications: {
      lap: (lap) => host.element.dispatchEvent(new FxLapEvent(lap)),
      readout: (readout) => hud.showReadout(readout),
      legend: (legend) => hud.showLegend(legend),
    },
  };
}
