import { effectElement, register } from '../../element/define.js';
import type { CoasterProfile, CoasterProtocol } from './messages.js';
import { coasterParams } from './params.js';
import { coasterPresets } from './presets.js';

export * from '../../element/events.js';
export * from './events.js';
export type { CoasterProfile, CoasterReport, GForce } from './messages.js';
export type { Waypoint } from './params.js';

/**
 * A roller coaster with real physics, built from waypoints, a random seed or a track file.
 *
 * @tagname fx-coaster
 * @csspart readout - The speed, height and g-forces that `hud` shows.
 * @csspart legend - The colour scale that `color-by` shows.
 * @fires {FxLapEvent} fx-lap - The train has completed a lap.
 */
export class FxCoaster extends effectElement<CoasterProtocol>({
  name: 'coaster',
  params: coasterParams,
  presets: coasterPresets,
  loadDriver: () => import('./driver.js'),
  role: ({ pointer }) => (pointer === 'self' ? 'application' : undefined),
}) {
  /** Resolves to distance, time, height, speed and g-forces over one lap, and the waypoints in use. */
  profile(): Promise<CoasterProfile> {
    return this.command('profile');
  }
}

register('fx-coaster', FxCoaster);

declare global {
  interface HTMLElementTagNameMap {
    'fx-coaster': FxCoaster;
  }
}
