export * from './effects/breakout/element.js';
export * from './effects/coaster/element.js';
export * from './effects/hyperspace/element.js';
export * from './effects/ribbon/element.js';
export * from './effects/softbody/element.js';
