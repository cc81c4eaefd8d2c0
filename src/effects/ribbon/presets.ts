import type { PresetsOf } from '../../params/param.js';
import type { SharedParams } from '../../params/shared.js';
import type { ribbonParams } from './params.js';

const flat = { strands: 1, twist: 0, wave: 0, taper: 0 };

export const ribbonPresets: PresetsOf<typeof ribbonParams & SharedParams> = {
  classic: { ...flat, thickness: 10, texture: 'blocks', tile: 'path', push: 0 },
};
