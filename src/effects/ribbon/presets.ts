import type { PresetsOf } from '../../params/param.js';
import type { SharedParams } from '../../params/shared.js';
import type { ribbonParams } from './params.js';

const flat = { strands: 1, twist: 0, wave: 0, taper: 0 };

export const ribbonPresets: PresetsOf<typeof ribbonParams & SharedParams> = {
  classic: { ...flat, thickness: 10, texture: 'blocks', tile: 'path', push: 0 },
  aurora: {
    path: 'sweep',
    colors: ['#12e6a0d9', '#08b8e8d9', '#5a54ffd9', '#c04dffd9', '#2f7dffd9'],
    strands: 2,
    twist: 2,
  },
  threads: {
    path: 'swell',
    colors: ['#0bc5ea', '#5468ff', '#c44bff', '#ff4f9a', '#7a5cff'],
    strands: 20,
    twist: 0,
    weight: 1.1,
  },
  gold: {
    path: 'loops',
    colors: ['#e9a93c', '#ffd77d', '#d98a2b', '#f7c55e'],
    strands: 1,
    twist: 7,
    taper: 0.9,
    wave: 0.06,
    spin: 0.12,
  },
  halo: { path: 'ring', twist: 2, weight: 1.5, wave: 0.08, spin: 0.1 },
  marquee: {
    path: 'swell',
    text: 'Your words here ✦',
    textColor: '#fff',
    colors: ['#4326f5', '#a51fe0', '#f0266e'],
    wave: 0.15,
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
  comet: { mode: 'trail', pointer: 'page', strands: 3, weight: 1.4 },
};
