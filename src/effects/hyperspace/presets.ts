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
    colors: ['#fff', '#def'],
    glowColors: ['#6bf', '#14d'],
    glow: 0.7,
    streak: 6,
    density: 0.7,
    steer: 0.25,
    origin: '70% 42%',
  },
  vortex: {
    warp: true,
    speed: 0.6,
    colors: ['#fff', '#fdc', '#cbf'],
    glowColors: ['#f67', '#53f'],
    glow: 0.9,
    streak: 0.15,
    density: 0.5,
    roll: 30,
  },
  embers: {
    speed: 0.4,
    colors: ['#fec', '#fb5', '#f83', '#f62'],
    glowColors: ['#f51', '#f22'],
    glow: 1,
    starSize: 2.6,
    streak: 3,
    density: 0.8,
    twinkle: 0.8,
    origin: '50% 105%',
  },
  confetti: {
    speed: 0.5,
    text: '●◗▰✦◠',
    colors: ['#f54', '#fb3', '#fab', '#34e', '#1ba'],
    starSize: 60,
    density: 0.9,
    twinkle: 0,
    glow: 0,
  },
  ink: {
    colors: ['currentColor', '#46f', '#8af', '#8af', '#bcf'],
    glowColors: ['#38f', '#96f'],
    glow: 0.7,
    streak: 10,
    starSize: 2,
    density: 0.2,
    speed: 1.5,
    twinkle: 0,
    origin: '10% 105%',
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
