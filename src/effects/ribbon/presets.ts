import type { PresetsOf } from '../../params/param.js';
import type { SharedParams } from '../../params/shared.js';
import type { ribbonParams } from './params.js';

const flat = { strands: 1, twist: 0, wave: 0, taper: 0 };

export const ribbonPresets: PresetsOf<typeof ribbonParams & SharedParams> = {
  classic: { ...flat, thickness: 10, texture: 'blocks', tile: 'path', push: 0 },
  aurora: {
    path: 'sweep',
    colors: ['#2f7dff', '#14d8ff', '#3dffb0', '#12c8f0', '#7a5cff', '#e066ff'],
    strands: 2,
    twist: 1.6,
  },
  threads: {
    path: 'swell',
    colors: ['#0bc5ea', '#5468ff', '#c44bff', '#ff4f9a', '#7a5cff'],
    strands: 20,
    twist: 0,
    weight: 1.1,
  },
  gold: {
    path: 'swell',
    colors: ['#dd982c', '#ffcf6b', '#c97a1f', '#f5bb4d'],
    strands: 1,
    twist: 3.5,
    weight: 0.55,
    spin: 0.1,
  },
  halo: { path: 'ring', twist: 2, weight: 1.9, wave: 0, spin: 0.1 },
  marquee: {
    path: 'swell',
    text: 'Your words here ✦',
    textColor: '#fff',
    colors: ['#4326f5', '#a51fe0', '#f0266e'],
    wave: 0.15,
    weight: 1.2,
  },
  signature: {
    ...flat,
    path: 'loops',
    weight: 0.3,
    taper: 0.6,
    flow: 0,
    push: 0,
    progress: 'scroll',
  },
  comet: { mode: 'trail', pointer: 'page', strands: 3, weight: 2 },
};
