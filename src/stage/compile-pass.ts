import {
  Camera,
  Mesh,
  type BufferGeometry,
  type Object3D,
  type RawShaderMaterial,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { isLost } from './gl-context.js';
import { createMaterial } from './material.js';

const POLL_MS = 4;
/** An ordinary scene uploads in less than this, so its frame is not put off. */
const UPLOAD_SLICE_MS = 10;
/** A geometry with more vertices than this takes longer than a slice, so it starts a task. */
const LARGE_VERTEX_COUNT = 100_000;

type RawMesh = Mesh<BufferGeometry, RawShaderMaterial>;

/** Three.js keeps this for each material, and does not publish its type. */
interface MaterialState {
  currentProgram?: { isReady(): boolean };
}

/** Three.js requires a camera, but every shader does its own projection. */
export const camera = new Camera();
const hiddenMaterial = createMaterial('', '', {}, { visible: false });

/** The meshes that the running compile pass has met. */
let collected: Set<RawMesh> | undefined;

/** In a compile pass, nothing is drawn. */
export const isCompilePass = (): boolean => collected !== undefined;

/** Starts to compile the programs of an object's visible meshes, as part of a compile pass. */
export function collectMeshes(renderer: WebGLRenderer, object: Object3D): void {
  object.traverseVisible((node) => {
    if (!('material' in node)) return;
    renderer.compile(node, camera);
    collected?.add(node as RawMesh);
  });
}

const isLarge = ({ geometry }: RawMesh): boolean =>
  Object.values(geometry.attributes).some(({ count }) => count > LARGE_VERTEX_COUNT);

function upload(renderer: WebGLRenderer, { geometry, material }: RawMesh): void {
  // Three.js has no call that uploads a geometry, but does so for a mesh with a hidden material.
  const hidden = new Mesh(geometry, hiddenMaterial);
  hidden.frustumCulled = false;
  renderer.render(hidden, camera);
  for (const { value } of Object.values(material.uniforms))
    if ((value as Texture | null)?.isTexture) renderer.initTexture(value as Texture);
}

/**
 * Runs `draw` only to find the meshes that it needs, has the browser compile their shaders in the
 * background, and uploads their vertices and textures in slices. Returns a promise if that is not
 * over at once: drawing now would block the thread.
 */
export function compilePass(renderer: WebGLRenderer, draw: () => void): Promise<void> | undefined {
  const meshes = (collected = new Set<RawMesh>());
  try {
    draw();
  } finally {
    collected = undefined;
  }
  const awaitingUpload = meshes.values();
  const uploadSlice = (): boolean => {
    const deadlineMs = performance.now() + UPLOAD_SLICE_MS;
    for (const mesh of awaitingUpload) {
      upload(renderer, mesh);
      if (performance.now() > deadlineMs) return false;
    }
    return true;
  };
  const isCompiled = ({ material }: RawMesh): boolean =>
    (renderer.properties.get(material) as MaterialState).currentProgram?.isReady() ?? true;
  const isReady = (): boolean =>
    isLost(renderer.getContext()) || (uploadSlice() && [...meshes].every(isCompiled));
  const poll = async (): Promise<void> => {
    do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    while (!isReady());
  };
  return ![...meshes].some(isLarge) && isReady() ? undefined : poll();
}
