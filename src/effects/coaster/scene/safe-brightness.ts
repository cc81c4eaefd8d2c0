import type { Settings } from '../../../bridge/protocol.js';
import type { CoasterProtocol } from '../messages.js';

/** Found by filming whole laps with the tests' flash meter. */
const DIMMING_POWER = 0.75;
const DIMMEST = 0.48;

/**
 * Sped up, a near camera sweeps sky, ground and trees past often enough to count as flashing. A
 * dimmer picture keeps their differences under WCAG's tenth of full luminance.
 */
export function safeBrightness({ speed, camera, scenery }: Settings<CoasterProtocol>): number {
  const isCalm = camera === 'orbit' || scenery === 'night' || speed <= 1;
  return isCalm ? 1 : Math.max(DIMMEST, speed ** -DIMMING_POWER);
}
