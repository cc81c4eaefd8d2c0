import type { PresetsOf } from '../../params/param.js';
import type { SharedParams } from '../../params/shared.js';
import type { hyperspaceParams } from './params.js';

export const hyperspacePresets: PresetsOf<typeof hyperspaceParams & SharedParams> = {
  classic: { stars: 2000, colors: ['#fff'], starSize: 1, glow: 0, twinkle: 0, steer: 0 },
  nebula: {
    speed: 0.25,
    colors: ['#fff', '#fde', '#cef'],
    glowColors: ['#c3d', '#1ad'],
    glow: 1,
    density: 1.5,
    streak: 0.3,
    twinkle: 0.7,
    roll: 3,
  },
  lightspeed: { warp: true, glow: 0.8, steer: 0.25 },
  vortex: {
    warp: true,
    speed: 0.6,
    colors: ['#fff', '#f6c', '#5ef', '#fc6'],
    glowColors: ['#f29', '#53f'],
    glow: 0.8,
    roll: 30,
  },
  embers: {
    speed: 0.4,
    colors: ['#fec', '#fb5', '#f83'],
    glowColors: ['#f51', '#f13'],
    glow: 1,
    starSize: 2,
    streak: 3,
    density: 0.8,
    twinkle: 0.8,
    origin: '50% 100%',
  },
  confetti: {
    speed: 0.5,
    text: '■●▲★▮',
    colors: ['#f47', '#fb2', '#2c9', '#39f', '#a6f'],
    starSize: 22,
    density: 2.5,
    glow: 0,
  },
  ink: {
    colors: ['currentColor', 'currentColor', '#46f'],
    glow: 0,
    streak: 9,
    starSize: 1.5,
    speed: 0.6,
  },
  transition: { stars: 0, pointer: 'none', warpOn: 'none' },
};

/** These have a transparent background. The others have a black one. */
export const SEE_THROUGH_PRESETS = ['confetti', 'ink', 'transition'];
