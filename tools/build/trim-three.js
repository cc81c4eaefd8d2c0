import { fileURLToPath } from 'node:url';
import MagicString from 'magic-string';
import { stripFeatures, STRIPPED_MODULES } from './strip-three-features.js';

const SOURCE = fileURLToPath(new URL('.', import.meta.resolve('three/src/Three.js'))).replaceAll(
  '\\',
  '/',
);

const noOpFactory = (name, members) => `export function ${name}() { return { ${members} }; }`;

/**
 * Every effect draws with raw shaders, so whole modules that serve the built-in materials, lights,
 * backgrounds and WebXR are replaced by the few members that the renderer calls.
 */
const REPLACEMENTS = {
  'materials/MeshBasicMaterial.js': noOpFactory('MeshBasicMaterial', ''),
  'renderers/shaders/ShaderChunk.js': 'export const ShaderChunk = {};',
  'renderers/shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'renderers/shaders/DFGLUTData.js': 'export function getDFGLUT() {}',
  'renderers/webgl/WebGLAnimation.js': noOpFactory(
    'WebGLAnimation',
    'setAnimationLoop() {}, setContext() {}, stop() {}',
  ),
  'renderers/webgl/WebGLBackground.js': noOpFactory(
    'WebGLBackground',
    'addToRenderList() {}, render() {}, dispose() {}',
  ),
  'renderers/webgl/WebGLClipping.js': noOpFactory(
    'WebGLClipping',
    'numPlanes: 0, numIntersection: 0, init: () => false',
  ),
  'renderers/webgl/WebGLEnvironments.js': noOpFactory(
    'WebGLEnvironments',
    'get: () => null, dispose() {}',
  ),
  'renderers/webgl/WebGLLights.js': noOpFactory(
    'WebGLLights',
    'setup() {}, setupView() {}, state: new Proxy({ version: 0 }, { get: (state, name) => state[name] ??= [] })',
  ),
  'renderers/webgl/WebGLMaterials.js': noOpFactory(
    'WebGLMaterials',
    'refreshMaterialUniforms(uniforms, material) { material.uniformsNeedUpdate = false; }',
  ),
  'renderers/webgl/WebGLMorphtargets.js': noOpFactory('WebGLMorphtargets', ''),
  'renderers/webgl/WebGLOutput.js': noOpFactory('WebGLOutput', ''),
  'renderers/webgl/WebGLShadowMap.js': noOpFactory('WebGLShadowMap', 'enabled: false, render() {}'),
  'renderers/webgl/WebGLUniformsGroups.js': noOpFactory('WebGLUniformsGroups', 'dispose() {}'),
  'renderers/webxr/WebXRManager.js': noOpFactory(
    'WebXRManager',
    'enabled: false, addEventListener() {}, removeEventListener() {}, dispose() {}',
  ),
};

/** Its end sets `window.__THREE__`, which makes a page's own Three.js warn. */
const CORE = 'Three.Core.js';
const CORE_SIDE_EFFECTS = "if ( typeof __THREE_DEVTOOLS__ !== 'undefined' )";

/** Builds Three.js from its source modules, and fails when the ones that it replaces have moved. */
export function trimThree() {
  const unpatched = new Set([CORE, ...Object.keys(REPLACEMENTS), ...STRIPPED_MODULES]);
  return {
    name: 'trim-three',
    resolveId: (name) =>
      name === 'three' ? fileURLToPath(import.meta.resolve('three/src/Three.js')) : null,
    transform(code, id) {
      const path = id.replaceAll('\\', '/');
      if (!path.startsWith(SOURCE)) return null;
      const module = path.slice(SOURCE.length);
      const edited = new MagicString(code);
      if (module in REPLACEMENTS) {
        edited.overwrite(0, code.length, REPLACEMENTS[module]);
      } else if (module === CORE && code.includes(CORE_SIDE_EFFECTS)) {
        edited.remove(code.indexOf(CORE_SIDE_EFFECTS), code.length);
      } else if (
        !STRIPPED_MODULES.includes(module) ||
        !stripFeatures(module, this.parse(code), edited)
      ) {
        return { code, map: null, moduleSideEffects: false };
      }
      unpatched.delete(module);
      return {
        code: edited.toString(),
        map: edited.generateMap({ hires: 'boundary' }),
        moduleSideEffects: false,
      };
    },
    buildEnd(error) {
      if (!error && unpatched.size)
        this.error(`Three.js has changed: ${[...unpatched].join(', ')}`);
    },
  };
}
