import balloon from './balloon.glsl';
import chrome from './chrome.glsl';
import clay from './clay.glsl';
import glass from './glass.glsl';
import metal from './metal.glsl';

/** Each defines `bodyColor()` and `highlights()`. Jelly, the default, is not loaded lazily. */
export const materialShaders = { balloon: metal + balloon, chrome: metal + chrome, clay, glass };
