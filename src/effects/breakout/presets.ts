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
    colors: ['#19e6ff', '#2fb4ff', '#4d7cff', '#7d5cff', '#b14dff', '#e03be0', '#ff2fb3'],
    floorColor: '#140626',
    paddleColor: '#ff4fd0',
    ballSpeed: 26,
  },
  paper: {
    colors: ['#2f3e63', '#356a8a', '#5c9c9a', '#a9bf9b', '#efc06e', '#ec9150', '#dd5a3a'],
    floorColor: '#f6f0e4',
    ballColor: '#17161c',
    paddleColor: '#3b3a47',
  },
  candy: {
    colors: ['#62c4f5', '#86a4ff', '#b48cff', '#e57fe0', '#ff6fa5', '#ff8a7e', '#ffb066'],
    floorColor: '#fff0f6',
    ballColor: '#4a1259',
    paddleColor: '#f0468a',
    ballSpeed: 17,
    paddleWidth: 10,
    lives: 5,
  },
  terminal: {
    colors: ['#0b5c38', '#0e7243', '#128a4f', '#17a85c', '#22c46c', '#3ee083', '#7dffa8'],
    floorColor: '#04100b',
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
