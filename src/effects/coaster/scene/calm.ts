import { MathUtils } from 'three';
import type { Scene } from '../sim/scenes.js';
import type { Moment } from '../sim/train.js';
import type { Park } from './park.js';
import { THEMES } from './themes.js';
import type { Uniforms } from './uniforms.js';

/** The bustle, in radians a second, from which a full-screen ride nears the flash threshold. */
const BUSY = 3;
/** The same where the pillars stand out from what is behind them. */
const STARK_BUSY = { softening: 2.5, slimming: 1.1 };
/** So busy at its own speed, a track is small enough to fill the view, and flashes even by night. */
const CRAMPED = [7, 14] as const;
/** How much of a rider's bustle each camera sees. */
const EXPOSURE: Record<Scene['view'], number> = { ride: 1, chase: 1, trackside: 0.75, orbit: 0 };
/** Takes the default track's red under WCAG's saturated red, even when the night has darkened it. */
const MOST_PALING = 0.55;
/** An open track whose laps are shorter starts again with a cut, since its fade would strobe. */
const FADING_LAP_SECONDS = [0.6, 1] as const;

/** Where the park sweeps past fast enough to flash, softens its light and shade and slims its pillars. */
export function calm(
  uniforms: Uniforms['all'],
  { director, bustle, scenery }: Park,
  moment: Moment,
  pace: number,
): void {
  const seen = bustle.at(moment, director.aheadMetres, pace) * EXPOSURE[director.view];
  // Pale pillars are about as light as the park. Green carries most of a colour's lightness.
  const paleness = MathUtils.smoothstep(uniforms.supportColor.value[1], 0.5, 0.9);
  const blendsIn = scenery === 'none' ? 0 : paleness;
  const excess = (starkBusy: number): number =>
    1 - Math.max(1, seen / MathUtils.lerp(starkBusy, BUSY, blendsIn)) ** -2;
  const depth = excess(STARK_BUSY.softening);
  const cramping = pace && MathUtils.smoothstep(seen / pace, ...CRAMPED);
  const most = MathUtils.lerp(THEMES[scenery].mostSoftening, THEMES.day.mostSoftening, cramping);
  uniforms.softening.value = most * depth;
  // Saturated red flashes whatever its lightness, but only in the very busiest views.
  uniforms.paling.value = MOST_PALING * MathUtils.smoothstep(depth, 0.75, 1);
  uniforms.slimming.value = excess(STARK_BUSY.slimming);
  const fadeDepth = MathUtils.smoothstep(moment.lap.seconds / pace, ...FADING_LAP_SECONDS);
  uniforms.fade.value = moment.fade * fadeDepth;
}
