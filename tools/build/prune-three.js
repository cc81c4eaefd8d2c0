import MagicString from 'magic-string';

const STATEMENT_LISTS = new Set(['Program', 'BlockStatement']);
/** A word after a dot, in quotes, or where it may be a key of an object or of a pattern. */
const MEMBER = /(?<=[.'"])\w+|(?<=[{,]\s*)\w+(?=\s*[:,}=])/g;
const ACTIONS = /^(Call|New|Assignment|Update|Await|Yield)Expression$/;

/**
 * Functions, and `Class.method`s, whose names are mentioned but that never run here: for saving and
 * cloning scenes, CSS colours, cube, 3D and depth textures, multisampling and the error report that
 * the painter replaces. Each throws instead.
 */
const NEVER_RUN = [
  /\.toJSON$/,
  /^(Object3D|Mesh|Camera|\w*Material|\w*Geometry|RenderTarget|Interleaved\w+)\.(copy|clone)$/,
  /^\w*(Attribute|Geometry)\.(apply\w+|transformDirection|translate|scale|center)$/,
  /^Color\.set(Style|HSL)$/,
  /^(uploadCubeTexture|setTexture(Cube|3D|2DArray)|setupDepthTexture|rebindTextures)$/,
  /^setValue(T3D|T6|T2DArray)(1|Array)$/,
  /^(getShaderErrors|loopReplacer|getRenderTargetSamples)$/,
];

const isThree = (id) => /node_modules.three./.test(id);
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => child?.type);
const acts = (node) => ACTIONS.test(node.type) || childrenOf(node).some(acts);
const memberName = ({ computed }, key) => (!computed && key.name ? `.${key.name}` : undefined);

/** Three.js's closures return their methods in an object, as does `MathUtils`. `parameters` is only read by name. */
const isRecord = ({ type, id }) =>
  type === 'ReturnStatement' ||
  (type === 'VariableDeclarator' && /^(parameters|MathUtils)$/.test(id.name));

/** The variable, or the `.member`, that a node defines, if defining it is all that the node does. */
function definedName(node, parent, grandparent) {
  if (node.type === 'MethodDefinition')
    return node.kind === 'constructor' ? undefined : memberName(node, node.key);
  if (node.type === 'Property')
    return parent.type === 'ObjectExpression' && isRecord(grandparent)
      ? memberName(node, node.key)
      : undefined;
  if (!STATEMENT_LISTS.has(parent?.type)) return undefined;
  if (/^(Function|Class)Declaration$/.test(node.type)) return node.id.name;
  if (node.type === 'VariableDeclaration' && node.declarations.length === 1)
    return parent.type === 'Program' || !acts(node) ? node.declarations[0].id.name : undefined;
  const { left, right } = node.expression ?? {};
  if (left?.object?.type === 'ThisExpression' && right.type === 'FunctionExpression')
    return memberName(left, left.property);
  return undefined;
}

/** The body of a function or method that `NEVER_RUN` lists. */
function idleBody(node, _parent, owner) {
  const isMethod = node.type === 'MethodDefinition';
  if (!isMethod && node.type !== 'FunctionDeclaration') return undefined;
  const name = isMethod ? `${owner.id?.name}.${node.key.name}` : node.id.name;
  return NEVER_RUN.some((pattern) => pattern.test(name)) && (isMethod ? node.value : node).body;
}

/** Removes the definitions that nothing leads to, from the rest of the program or from `members`. */
function prune(edited, program, mayGo, members) {
  const used = new Set(members);
  const waiting = new Map();
  const queue = [[program]];

  function use(name) {
    used.add(name);
    queue.push(...(waiting.get(name) ?? []));
    waiting.delete(name);
  }

  // The loop also visits what is queued meanwhile.
  for (const path of queue) {
    const [node, parent] = path;
    const name = mayGo(node) && definedName(...path);
    const body = name && idleBody(...path);
    if (name && !used.has(name)) {
      waiting.set(name, [...(waiting.get(name) ?? []), path]);
    } else if (body) {
      edited.overwrite(body.start, body.end, '{ throw new Error("trimmed out of Three.js"); }');
      for (const parameter of (node.value ?? node).params) queue.push([parameter, node, parent]);
    } else if (node.type === 'Identifier') {
      const isMember = !parent.computed && (parent.property === node || parent.key === node);
      use(isMember ? `.${node.name}` : node.name);
      if (parent.shorthand) use(node.name);
    } else {
      for (const child of childrenOf(node)) queue.push([child, node, parent]);
    }
  }
  for (const [{ type, start, end }] of [...waiting.values()].flat()) {
    const hasComma = type === 'Property' && edited.original[end] === ',';
    edited.remove(start, hasComma ? end + 1 : end);
  }
}

/**
 * Rollup keeps a class whole. This drops each method of Three.js whose name no remaining code
 * mentions, and whatever only such methods needed.
 */
export function pruneThree() {
  return {
    name: 'prune-three',
    renderChunk(code, chunk, _options, { chunks }) {
      const spans = Object.entries(chunk.modules)
        .filter(([id, module]) => isThree(id) && module.code)
        .map(([id, module]) => {
          const start = code.indexOf(module.code);
          if (start < 0) this.error(`${id} is not in its chunk as Rollup reports it`);
          return [start, start + module.code.length];
        });
      if (spans.length === 0) return null;
      const mayGo = ({ start, end }) => spans.some(([from, to]) => start >= from && end <= to);
      const ownMembers = Object.values(chunks)
        .flatMap(({ modules }) => Object.entries(modules))
        .flatMap(([id, module]) => (!isThree(id) && module.code?.match(MEMBER)) || [])
        .map((name) => `.${name}`);
      const edited = new MagicString(code);
      prune(edited, this.parse(code), mayGo, ownMembers);
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}
