import type { PresetsOf } from '../../params/param.js';
import type { softbodyParams } from './params.js';

const FRUIT_COLORS = ['#ff4f87', '#ffb224', '#2fd0a0', '#38a8ff', '#a074ff'];

export const softbodyPresets: PresetsOf<typeof softbodyParams> = {
  classic: {
    shape: 'circle',
    size: 100,
    points: 20,
    frequency: 3,
    damping: 1,
    outline: 2,
    bounce: 0.1,
    upright: 0,
    gloss: 0,
    shadow: 0,
    face: false,
    colors: FRUIT_COLORS,
  },
  gummies: { count: 24, frequency: 3.6, friction: 0.25, colors: FRUIT_COLORS },
  glass: {
    material: 'glass',
    frequency: 4,
    damping: 0.12,
    colors: ['#86b6ff', '#8eaaff', '#9aa0ff', '#a99bff', '#9aa0ff', '#8eaaff'],
  },
  chrome: { material: 'chrome', frequency: 2.6, damping: 0.1, bounce: 0.25, colors: ['#f2f5ff'] },
  balloon: {
    material: 'balloon',
    gravity: 0.45,
    frequency: 3.4,
    bounce: 0.5,
    colors: ['#edd1ff'],
  },
  pudding: { shape: 'rounded', frequency: 2.2, damping: 0.08, bounce: 0.15, colors: ['#ffab2e'] },
  slime: {
    frequency: 1.4,
    damping: 0.4,
    pressure: 0.7,
    bounce: 0,
    friction: 0.15,
    colors: ['#6fdc2c'],
  },
  bubbles: {
    count: 9,
    gravity: 0,
    frequency: 1.6,
    damping: 0.06,
    pressure: 1.3,
    bounce: 0.9,
    friction: 0,
    shadow: 0,
    face: false,
    colors: ['#4cc3ff48', '#b48cff48', '#ff8ccb48'],
  },
  mochi: {
    count: 5,
    frequency: 2.3,
    damping: 0.35,
    bounce: 0.2,
    upright: 1,
    material: 'clay',
    outline: 3,
    outlineColor: '#4a2c35',
    colors: ['#ffd3e0', '#fff5e6', '#cfeab8'],
  },
};
