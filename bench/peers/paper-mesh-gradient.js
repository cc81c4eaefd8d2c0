// The values of Paper Shaders' default mesh gradient. It draws at a pixel ratio of 1, as the tags do; its own default is 2.
import {
  getShaderColorFromString,
  meshGradientFragmentShader,
  ShaderFitOptions,
  ShaderMount,
} from '@paper-design/shaders';

const colors = ['#e0eaff', '#241d9a', '#f75092', '#9f50d3'].map(getShaderColorFromString);
const uniforms = {
  u_colors: colors,
  u_colorsCount: colors.length,
  u_distortion: 0.8,
  u_swirl: 0.1,
  u_fit: ShaderFitOptions.contain,
  u_scale: 1,
  u_originX: 0.5,
  u_originY: 0.5,
};
for (const box of document.querySelectorAll('.box'))
  new ShaderMount(box, meshGradientFragmentShader, uniforms, undefined, 1, 0, 1);
