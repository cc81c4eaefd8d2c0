export * from './effects/hyperspace/element.js';
