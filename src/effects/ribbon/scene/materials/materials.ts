import foil from './foil.glsl';
import glass from './glass.glsl';
import matte from './matte.glsl';
import neon from './neon.glsl';

/** The materials that a bare tag does not need. */
export const materials = { foil, glass, matte, neon };
