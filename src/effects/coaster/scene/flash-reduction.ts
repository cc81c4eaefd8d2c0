import { MathUtils } from 'three';
import type { Shot } from '../sim/camera/shots.js';
import type { TrainState } from '../sim/train.js';
import type { Park } from './park.js';
import type { SharedUniforms } from './shared-uniforms.js';
import { THEMES } from './themes.js';

/** The optical flow, in radians a second, from which a full-screen ride nears the flash threshold. */
const FLOW_THRESHOLD = 2.7;
/** Films of the built-in ride show that it can do without the margin that an unknown track needs. */
const BUILT_IN_FLOW_THRESHOLD = 3.5;
/** The thresholds where the pillars contrast with their background. */
const HIGH_CONTRAST_THRESHOLDS = { contrastReduction: 2.5, thinning: 1.1 };
/** With this flow at normal speed, a track is so small that it fills the view, and flashes even by night. */
const TINY_TRACK_FLOW = [7, 14] as const;
/** The share of a rider's optical flow that each camera sees. */
const FLOW_SHARE: Record<Shot['mode'], number> = {
  ride: 1,
  chase: 1,
  steady: 0.4,
  trackside: 0.75,
  orbit: 0,
};
/** Takes the default track's red under WCAG's saturated red, even when the night has darkened it. */
const MAX_RED_DESATURATION = 0.55;
/** An open track whose laps are shorter starts again with a cut, since its fade would strobe. */
const FADING_LAP_SECONDS = [0.6, 1] as const;

/** Lowers the contrast and thins the pillars where the scenery moves fast enough to flash. */
export function reduceFlashing(
  { all: uniforms, theme }: SharedUniforms,
  { camera, opticalFlow, scenery, isBuiltIn }: Park,
  state: TrainState,
  timeScale: number,
): void {
  const flow = opticalFlow.at(state, camera.aheadMetres, timeScale) * FLOW_SHARE[camera.mode];
  // Pale pillars are about as light as the park. Green carries most of a colour's lightness.
  const pillarLightness = MathUtils.smoothstep(uniforms.supportColor.value[1], 0.5, 0.9);
  const blendsIn = scenery === 'none' ? 0 : pillarLightness;
  const threshold = isBuiltIn ? BUILT_IN_FLOW_THRESHOLD : FLOW_THRESHOLD;
  const excess = (highContrastThreshold: number): number =>
    1 - Math.max(1, flow / MathUtils.lerp(highContrastThreshold, threshold, blendsIn)) ** -3;
  const strength = excess(HIGH_CONTRAST_THRESHOLDS.contrastReduction);
  const tinyTrackWeight = timeScale && MathUtils.smoothstep(flow / timeScale, ...TINY_TRACK_FLOW);
  const maxReduction = MathUtils.lerp(
    theme.maxContrastReduction,
    THEMES.day.maxContrastReduction,
    tinyTrackWeight,
  );
  uniforms.contrastReduction.value = maxReduction * strength;
  // Saturated red flashes whatever its lightness, but only at the highest optical flow.
  uniforms.redDesaturation.value = MAX_RED_DESATURATION * MathUtils.smoothstep(strength, 0.75, 1);
  uniforms.thinning.value = excess(HIGH_CONTRAST_THRESHOLDS.thinning);
  const fadeDepth = MathUtils.smoothstep(state.lap.seconds / timeScale, ...FADING_LAP_SECONDS);
  uniforms.fade.value = state.fade * fadeDepth;
}
