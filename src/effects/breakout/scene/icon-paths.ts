/** Outlines on a 24 × 24 grid, to be stroked. Each power-up and trait has a shape of its own. */
export const ICON_PATHS = {
  wide: 'M3 12h18M7.5 7.5L3 12l4.5 4.5M16.5 7.5L21 12l-4.5 4.5',
  narrow: 'M2 12h7M22 12h-7M5 7.5L9.5 12L5 16.5M19 7.5L14.5 12l4.5 4.5',
  multiball: 'M2 12h7M5.5 8.5v7M13 9a4 4 0 1 1 7.2 2.2L13 19h8.5',
  sticky: 'M6 4v9a6 6 0 0 0 12 0V4M4 8h4M16 8h4',
  laser: 'M14 3L6 13.5h5.5L10 21l8-10.5h-5.5zM12 9v6',
  fireball: 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 2c1.5-2 2-5 2-9z',
  slow: 'M6 4h12L6 20h12z',
  fast: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  life: 'M12 20C1 12 4 5 8 5c2 0 3.5 1.5 4 3c.5-1.5 2-3 4-3c4 0 7 7-4 15zM8 9l4 6l4-6M12 10v3',
  floor: 'M3 20h18M5 5l7 10l7-10',
  points: 'M12 3l2.6 6l6.4.6l-4.8 4.4l1.4 6.4L12 17l-5.6 3.4l1.4-6.4L3 9.6L9.4 9z',
  healing: 'M12 5v14M5 12h14',
  explosive: 'M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9',
  growing: 'M12 21V11M12 15C6 15 5 11 5 8c5 0 7 2 7 7M12 11c0-4 2-7 7-7c0 4-2 7-7 7',
  chaotic: 'M2 16l5-8l5 8l5-8l5 8',
  indestructible: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 8v8M8 12h8',
};

/** On the same grid. Drawn as text, they would depend on the fonts that the worker has. */
export const DIGIT_PATHS = [
  'M7 8a5 5 0 0 1 10 0v8a5 5 0 0 1-10 0z',
  'M8 6l5-3v18',
  'M7 8a5 5 0 1 1 9 3L7 21h10',
  'M7 3h10l-6 7a5.5 5.5 0 1 1-4 9',
  'M12 3L6 16h12M15 11v10',
  'M16 3H9l-1 8a5.5 5.5 0 1 1-1 8',
  'M13 3L7.5 13a5.3 5.3 0 1 0 .3-.5',
  'M7 3h10l-7 18',
  'M12 11a4 4 0 1 1 .01 0a5 5 0 1 1-.01 0',
  'M11 21l5.5-10a5.3 5.3 0 1 0-.3.5',
];
