import type { PresetsOf } from '../../params/param.js';
import type { breakoutParams } from './params.js';

export const breakoutPresets: PresetsOf<typeof breakoutParams> = {
  classic: {
    rules: 'classic',
    colors: ['#f00', '#ff4500', '#ff0', '#0f0', '#0ff', '#00f', '#f0f'],
    floorColor: '#24262e',
    ballColor: '#f00',
    paddleColor: '#00f',
    ballSpeed: 30,
    lives: 0,
    powerUps: [],
  },
  neon: {
    colors: ['#ff2fb3', '#b14dff', '#4d7cff', '#19e6ff'],
    floorColor: '#140626',
    paddleColor: '#ff4fd0',
    ballSpeed: 26,
  },
  paper: {
    colors: ['#e4572e', '#f2a541', '#7fb685', '#2e86ab', '#44457a'],
    floorColor: '#f6f0e4',
    ballColor: '#17161c',
    paddleColor: '#3b3a47',
  },
  candy: {
    colors: ['#ff6fa5', '#ffa95e', '#ffd84d', '#56d9b0', '#6fb7ff', '#b48cff'],
    floorColor: '#fff0f6',
    ballColor: '#4a1259',
    paddleColor: '#f0468a',
    ballSpeed: 17,
    paddleWidth: 10,
    lives: 5,
  },
  terminal: {
    colors: ['#7dffa8', '#34e07a', '#17a858'],
    floorColor: '#05130b',
    paddleColor: '#46f58c',
    camera: 'top',
  },
  ink: {
    colors: ['currentColor'],
    floorColor: 'transparent',
    ballColor: '#ff3b30',
    paddleColor: 'currentColor',
    camera: 'top',
  },
};
