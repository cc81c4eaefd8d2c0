import type { PresetsOf } from '../../params/param.js';
import type { coasterParams } from './params.js';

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
  sunset: { scenery: 'sunset', camera: 'chase', trackColor: '#17c3c0', trainColor: '#ffd23f' },
  neon: { scenery: 'night', trackColor: '#ff3fb4', supportColor: '#8f9bff', trainColor: '#2ee6ff' },
  showreel: { camera: 'cinematic', cars: 6, trackColor: '#2563eb', trainColor: '#ff4f38' },
  model: { scenery: 'none', camera: 'orbit', cars: 6, supportColor: '#9aa5b8' },
  physics: { camera: 'orbit', scenery: 'night', colorBy: 'speed', hud: true, trainColor: '#fff' },
};
