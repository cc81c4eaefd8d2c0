import type { PresetsOf } from '../../params/param.js';
import type { hyperspaceParams } from './params.js';

export const hyperspacePresets: PresetsOf<typeof hyperspaceParams> = {
  classic: { stars: 2000, colors: ['#fff'], starSize: 1 },
};
