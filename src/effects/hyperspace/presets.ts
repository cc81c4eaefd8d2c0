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
  lightspeed: {
    warp: true,
    colors: ['#fff', '#cff'],
    glowColors: ['#3df', '#05f'],
    glow: 0.8,
    streak: 4,
    steer: 0.25,
  },
  vortex: {
    warp: true,
    speed: 0.6,
    colors: ['#fff', '#f6c', '#5ef', '#fc6'],
    glowColors: ['#f4a', '#63f'],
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
    text: '●✦▮◗',
    colors: ['#f46', '#fb3', '#f9b', '#45f', '#a7f'],
    starSize: 40,
    density: 1.8,
    glow: 0,
  },
  ink: {
    colors: ['currentColor', 'currentColor', '#46f'],
    glow: 0,
    streak: 9,
    starSize: 1.5,
    speed: 0.6,
  },
  galaxy: {
    gather: 'galaxy',
    colors: ['#fff', '#bdf', '#8bf', '#9af'],
    glowColors: ['#27f', '#64f'],
    speed: 0.6,
  },
  transition: { stars: 0, pointer: 'none', warpOn: 'none' },
};

/** These have a transparent background. The others have a black one. */
export const SEE_THROUGH_PRESETS = ['confetti', 'ink', 'transition'];
