import type { PresetsOf } from '../../params/param.js';
import type { coasterParams } from './params.js';

const AIRY = { camera: 'steady', pillarEvery: 20, pillarSize: 0.32 } as const;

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
  sunset: { ...AIRY, scenery: 'sunset', trackColor: '#2fe0d4', trainColor: '#ffc94d' },
  neon: {
    ...AIRY,
    scenery: 'night',
    trackColor: '#ff3fb4',
    supportColor: '#8f9bff',
    trainColor: '#2ee6ff',
  },
  showreel: { ...AIRY, camera: 'cinematic', cars: 6, trackColor: '#f4432e', trainColor: '#fff' },
  studio: { ...AIRY, scenery: 'studio', trackColor: '#7a62ff', trainColor: '#ff6b57' },
  model: { scenery: 'none', camera: 'orbit', cars: 6, supportColor: '#9aa5b8' },
  physics: { camera: 'orbit', scenery: 'night', colorBy: 'speed', hud: true, trainColor: '#fff' },
};
