import { walk } from 'estree-walker';

/** By module, the functions of features that no effect uses. Each is left to throw if it is called. */
const UNSUPPORTED_FUNCTIONS = {
  'renderers/webgl/WebGLTextures.js': ['setTextureCube', 'setTexture3D', 'setTexture2DArray'],
  'renderers/WebGLRenderer.js': ['renderTransmissionPass'],
};

/** Of some 150 program parameters, a raw shader's program and the renderer read only these. */
const RAW_SHADER_PARAMETERS =
  /^(shader(ID|Type|Name)|(vertex|fragment)Shader|custom\w+|defines|glslVersion|isRawShaderMaterial|hasPositionAttribute|index0AttributeName|rendererExtensionParallelShaderCompile|batching\w*|instancing\w*|morph(Targets|TargetsCount|Normals|Colors)|numClip\w+|outputColorSpace|skinning|toneMapping|vertex(Alphas|Tangents))$/;

/** For each module, what to edit: a function that returns true where it has changed `node`. */
const EDITS = {
  ...Object.fromEntries(
    Object.entries(UNSUPPORTED_FUNCTIONS).map(([module, names]) => [
      module,
      names.map((name) => (node, edited) => {
        if (node.type !== 'FunctionDeclaration' || node.id.name !== name) return false;
        const body = `{ throw new Error('${name} is not in this build of Three.js'); }`;
        return edited.overwrite(node.body.start, node.body.end, body);
      }),
    ]),
  ),
  'renderers/webgl/WebGLPrograms.js': [
    ({ id, init }, edited) => {
      if (id?.name !== 'parameters' || init?.type !== 'ObjectExpression') return false;
      const kept = init.properties.filter(({ key }) => RAW_SHADER_PARAMETERS.test(key.name));
      const texts = kept.map(({ start, end }) => edited.original.slice(start, end));
      return edited.overwrite(init.start, init.end, `{ ${texts.join(', ')} }`);
    },
  ],
  // The page resolves colours, so the stage never sees a name.
  'math/Color.js': [
    ({ id, init }, edited) =>
      id?.name === '_colorKeywords' && edited.overwrite(init.start, init.end, '{}'),
  ],
};

export const STRIPPED_MODULES = Object.keys(EDITS);

/** Edits one of `STRIPPED_MODULES`, and returns whether every edit found its place. */
export function stripFeatures(module, program, edited) {
  const pending = new Set(EDITS[module]);
  walk(program, {
    enter(node) {
      for (const edit of pending) if (edit(node, edited)) pending.delete(edit);
    },
  });
  return pending.size === 0;
}
