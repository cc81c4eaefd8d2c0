import type { PresetsOf } from '../../params/param.js';
import type { coasterParams } from './params.js';

const SLIM_TRACK_STEADY_CAMERA = {
  camera: 'steady',
  cars: 6,
  spineSize: 0.34,
  spineDrop: 0.42,
  railSize: 0.13,
  tieSize: 0.06,
  pillarEvery: 20,
  pillarSize: 0.28,
} as const;

export const coasterPresets: PresetsOf<typeof coasterParams> = {
  classic: {
    cars: 1,
    railShape: 'square',
    banking: 'none',
    friction: 0,
    airDrag: 0,
    liftSpeed: 0,
    scenery: 'plain',
  },
  sunset: {
    ...SLIM_TRACK_STEADY_CAMERA,
    scenery: 'sunset',
    trackColor: '#ffb47a',
    supportColor: '#eebfd8',
    trainColor: '#fff4f0',
  },
  neon: {
    ...SLIM_TRACK_STEADY_CAMERA,
    scenery: 'night',
    trackColor: '#ff3fb4',
    supportColor: '#8f9bff',
    trainColor: '#e8ecff',
  },
  showreel: { ...SLIM_TRACK_STEADY_CAMERA, camera: 'cinematic', cars: 8, trainColor: '#fff' },
  studio: {
    ...SLIM_TRACK_STEADY_CAMERA,
    scenery: 'studio',
    trackColor: '#4f35e8',
    trainColor: '#fff',
  },
  model: {
    camera: 'orbit',
    scenery: 'plinth',
    cars: 10,
    spineSize: 0.75,
    pillarEvery: 16,
    trackColor: '#ff8f4d',
    supportColor: '#b3a6f5',
    trainColor: '#fff',
  },
  physics: {
    camera: 'orbit',
    scenery: 'night',
    cars: 8,
    spineSize: 0.55,
    colorBy: 'speed',
    hud: true,
    supportColor: '#8f9bff',
    trainColor: '#fff',
  },
};
