import type { Camera, Material, Mesh, Object3D, WebGLRenderer } from 'three';

const POLL_MS = 4;

/** Three.js keeps this for each material, and does not publish its type. */
interface MaterialState {
  currentProgram?: { isReady(): boolean };
}

/** The materials that the running compile pass has met. */
let collected: Set<Material> | undefined;
let preparation: Promise<void> | undefined;

/** In a compile pass, nothing is drawn. */
export const isCompilePass = (): boolean => collected !== undefined;

/** In a compile pass: makes the frame wait for other work too, such as many uploads in slices. */
export function waitBeforeDrawing(work: Promise<void>): void {
  preparation = work;
}

/** Starts to compile the programs of an object's visible meshes, as part of a compile pass. */
export function collectPrograms(renderer: WebGLRenderer, object: Object3D, camera: Camera): void {
  object.traverseVisible((node) => {
    const { material } = node as Partial<Mesh<never, Material>>;
    if (!material) return;
    renderer.compile(node, camera);
    collected?.add(material);
  });
}

/**
 * Runs `draw` only to find the shaders that it needs, and has the browser compile them in the
 * background. Returns a promise if some are not ready: drawing now would block the thread.
 */
export function compilePass(renderer: WebGLRenderer, draw: () => void): Promise<void> | undefined {
  const materials = (collected = new Set<Material>());
  preparation = undefined;
  try {
    draw();
  } finally {
    collected = undefined;
  }
  const isReady = (material: Material): boolean =>
    (renderer.properties.get(material) as MaterialState).currentProgram?.isReady() ?? true;
  const areReady = (): boolean =>
    renderer.getContext().isContextLost() || [...materials].every(isReady);
  const poll = async (): Promise<void> => {
    do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    while (!areReady());
  };
  return (
    (preparation as Promise<void> | undefined)?.then(poll) ?? (areReady() ? undefined : poll())
  );
}
