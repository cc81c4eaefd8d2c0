import { expect } from '@open-wc/testing';
import { DataTexture, Group } from 'three';
import { createRenderer } from '../../src/stage/gl-context.js';
import { compilePass } from '../../src/stage/compile-pass.js';
import { render, ShaderMesh } from '../../src/stage/shader-mesh.js';
import { VertexBuffer } from '../../src/stage/vertex-buffer.js';

const VERTEX = 'in vec3 position; void main() { gl_Position = vec4(position, 1.); }';
const FRAGMENT =
  'uniform sampler2D image; out vec4 color; void main() { color = texture(image, vec2(.5)); }';
const RED = [255, 0, 0, 255];

/** A red triangle that covers the picture, followed by unused vertices. */
function redMesh(vertexCount: number) {
  const image = new DataTexture(new Uint8Array(RED));
  image.needsUpdate = true;
  const mesh = new ShaderMesh(VERTEX, FRAGMENT, { image: { value: image } });
  const positions = new Float32Array(3 * vertexCount);
  positions.set([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  new VertexBuffer(positions, { position: 3 }).attachTo(mesh.geometry).setDrawRange(0, 3);
  return mesh;
}

describe('a compile pass', () => {
  let gl, renderer, uploads: number;
  const pixel = () => {
    const bytes = new Uint8Array(4);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return [...bytes];
  };

  beforeEach(() => {
    gl = new OffscreenCanvas(1, 1).getContext('webgl2');
    renderer = createRenderer(gl);
    uploads = 0;
    for (const name of ['bufferData', 'texSubImage2D']) {
      const upload = gl[name].bind(gl);
      gl[name] = (...args) => {
        uploads++;
        upload(...args);
      };
    }
  });
  afterEach(() => gl.getExtension('WEBGL_lose_context').loseContext());

  it('draws nothing, and leaves the frame nothing to upload', async () => {
    const group = new Group().add(...Array.from({ length: 20 }, () => redMesh(3)));
    await compilePass(renderer, () => render(renderer, group));
    expect([uploads, pixel()]).to.eql([40, [0, 0, 0, 0]]);
    render(renderer, group);
    expect([uploads, pixel()]).to.eql([40, RED]);
  });

  it('uploads a very large geometry in a later task', async () => {
    const mesh = redMesh(300_000);
    const work = compilePass(renderer, () => render(renderer, mesh));
    expect(uploads).to.equal(0);
    await work;
    expect(uploads).to.equal(2);
  });
});
