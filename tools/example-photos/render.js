// Renders the three photos in demo/art: `node tools/example-photos/render.js`.
import { readFile, writeFile } from 'node:fs/promises';
import { launchChrome } from '../browser.js';

const SIDE = 320;
const SUPERSAMPLING = 2;

/** Runs in the page. Returns a WebP file as a data URL. */
function renderPhoto(fragmentShader, side, supersampling) {
  const large = side * supersampling;
  const gl = new OffscreenCanvas(large, large).getContext('webgl2', { antialias: false });
  const program = gl.createProgram();
  const fullScreenTriangle = `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;
  for (const [type, source] of [
    [gl.VERTEX_SHADER, fullScreenTriangle],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
      throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.uniform1f(gl.getUniformLocation(program, 'side'), large);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const photo = Object.assign(document.createElement('canvas'), { width: side, height: side });
  photo.getContext('2d').drawImage(gl.canvas, 0, 0, side, side);
  return photo.toDataURL('image/webp', 0.7);
}

const landscape = await readFile(new URL('landscape.frag.glsl', import.meta.url), 'utf8');
const browser = await launchChrome();
try {
  const page = await browser.newPage();
  for (const name of ['dunes', 'sea', 'peaks']) {
    const shader = `#version 300 es\nprecision highp float;\nprecision highp int;\n#define ${name.toUpperCase()}\n${landscape}`;
    const url = await page.evaluate(renderPhoto, shader, SIDE, SUPERSAMPLING);
    await writeFile(`demo/art/${name}.webp`, Buffer.from(url.split(',')[1], 'base64'));
    console.log(`Wrote demo/art/${name}.webp`);
  }
} finally {
  await browser.close();
}
