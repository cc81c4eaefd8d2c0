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
    colors: ['#e8a93c', '#ffd983', '#d99230', '#f9c964'],
    material: 'foil',
    strands: 1,
    twist: 2.6,
    weight: 0.62,
  },
  paper: {
    material: 'matte',
    path: 'sweep',
    colors: ['#ff6a4d', '#ffb08a', '#ff6f9f', '#7a5cff', '#ff8fb8'],
    twist: 1.4,
    grain: 0.3,
  },
  glass: {
    material: 'glass',
    path: 'swell',
    colors: ['#19c2ff', '#4f5bff', '#b44dff', '#ff5fc4', '#3d7bff'],
    strands: 2,
    twist: 2,
    weight: 0.75,
  },
  foil: {
    material: 'foil',
    path: 'sweep',
    colors: ['#8fb0ff', '#c9a2ff', '#ffb3e0', '#dfe4ff', '#8ceaff'],
    strands: 2,
  },
  neon: {
    material: 'neon',
    path: 'swell',
    colors: ['#00c8ff', '#4d5cff', '#b23dff', '#ff2f9e', '#7a3dff'],
    strands: 1,
    twist: 1.6,
    wave: 0.15,
    weight: 0.8,
  },
  halo: { path: 'ring', twist: 2, weight: 1.9, wave: 0, spin: 0.1 },
  marquee: {
    path: 'swell',
    text: 'YOUR WORDS HERE\u2002✦',
    textColor: '#fff',
    colors: ['#4326f5', '#a51fe0', '#f0266e'],
    twist: 0.35,
    wave: 0.15,
    weight: 1.45,
  },
  signature: {
    ...flat,
    path: 'loops',
    twist: 'auto',
    spin: 0,
    weight: 0.48,
    taper: 0.95,
    flow: 0,
    push: 0,
    progress: 'scroll',
  },
  comet: { mode: 'trail', pointer: 'page', strands: 3, weight: 2 },
};
