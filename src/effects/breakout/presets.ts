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
    floorColor: '#0d0826',
    paddleColor: '#19e6ff',
    ballSpeed: 26,
  },
  paper: {
    colors: ['#2f3e63', '#356a8a', '#5c9c9a', '#a9bf9b', '#efc06e', '#ec9150', '#dd5a3a'],
    floorColor: '#f6f0e4',
    ballColor: '#c8401f',
    paddleColor: '#2f3e63',
  },
  candy: {
    colors: ['#6a5cff', '#9a5cfa', '#cf55ec', '#f750b4', '#ff5c85', '#ff7d66', '#ffa64d'],
    floorColor: '#fff4f9',
    ballColor: '#7a2be0',
    paddleColor: '#f5317f',
    ballSpeed: 17,
    paddleWidth: 10,
    lives: 5,
  },
  terminal: {
    colors: ['#f2ff8a', '#bdfa6b', '#7cf06e', '#3ee083', '#1ccb94', '#10b3a3', '#0e98ad'],
    floorColor: '#04130f',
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
