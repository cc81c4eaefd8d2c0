import { walk } from 'estree-walker';
import MagicString from 'magic-string';

const isThree = (id) => /node_modules.three./.test(id);
/** Three.js tells its classes apart by flags such as `isSkinnedMesh`. */
const TYPE_FLAG = /^is[A-Z]/;
/** `ShaderMesh` has the only kind of material that the trimmed renderer can draw. */
const ALWAYS_TRUE = new Set(['isRawShaderMaterial', 'isShaderMaterial']);

const nameOf = (node) => (node.computed ? undefined : (node.property ?? node.key)?.name);

/** The name of a class's method, or of a function that a constructor assigns to `this`. */
function methodName(node) {
  if (node.type === 'MethodDefinition')
    return node.kind === 'constructor' ? undefined : nameOf(node);
  const { left, right } = node.type === 'ExpressionStatement' ? node.expression : {};
  return left?.object?.type === 'ThisExpression' && right.type === 'FunctionExpression'
    ? nameOf(left)
    : undefined;
}

/** Finds Three.js's methods, the names that each one uses, and where its type flags are read and set. */
function analyse(program, isInThree) {
  const root = { uses: new Set() };
  const stack = [root];
  const methods = [];
  const flagReads = [];
  const flagsSet = new Set();
  walk(program, {
    enter(node, parent, key) {
      if (!isInThree(node.start)) return;
      const method = methodName(node);
      if (method) {
        stack.push({ node, name: method, uses: new Set() });
        methods.push(stack.at(-1));
      }
      const isAssigned = parent?.type === 'AssignmentExpression' && key === 'left';
      const isRead = node.type === 'MemberExpression' && !isAssigned;
      const name = node.type === 'Literal' ? node.value : nameOf(node);
      if (typeof name !== 'string') return;
      if (node.type !== 'MethodDefinition') stack.at(-1).uses.add(name);
      if (!TYPE_FLAG.test(name)) return;
      if (!isRead) flagsSet.add(name);
      else if (key !== 'callee') flagReads.push({ node, name });
    },
    leave(node) {
      if (node === stack.at(-1).node) stack.pop();
    },
  });
  return { rootUses: root.uses, methods, flagReads, flagsSet };
}

/**
 * Removes what Rollup cannot: the methods of Three.js whose name occurs nowhere in the code that can
 * run, and its tests for classes that are not in the bundle. Any occurrence of a name, in any of the
 * project's modules, keeps every method of that name, so only a name built at run time could be missed.
 */
export function removeUnusedThreeMethods() {
  return {
    name: 'remove-unused-three-methods',
    renderChunk(code, chunk) {
      const ranges = Object.entries(chunk.modules)
        .filter(([id, module]) => isThree(id) && module.code)
        .map(([id, module]) => {
          const start = code.indexOf(module.code);
          if (start < 0) this.error(`${id} was not found in its chunk`);
          return [start, start + module.code.length];
        });
      if (!ranges.length) return null;
      const isInThree = (at) => ranges.some(([start, end]) => at >= start && at < end);
      const { rootUses, methods, flagReads, flagsSet } = analyse(this.parse(code), isInThree);

      const ownWords = new Set(
        [...this.getModuleIds()]
          .filter((id) => !isThree(id) && !id.includes('node_modules'))
          .flatMap((id) => this.getModuleInfo(id).code?.match(/\w+/g) ?? []),
      );
      const used = new Set([...rootUses, ...ownWords]);
      // A Set's iterator also visits the names that are added on the way.
      for (const name of used)
        for (const method of methods)
          if (method.name === name) for (const next of method.uses) used.add(next);

      const edited = new MagicString(code);
      for (const { node, name } of flagReads) {
        if (ALWAYS_TRUE.has(name)) edited.overwrite(node.start, node.end, 'true');
        else if (!flagsSet.has(name) && !ownWords.has(name))
          edited.overwrite(node.start, node.end, '(void 0)');
      }
      for (const { node, name } of methods)
        if (!used.has(name)) edited.remove(node.start, node.end);
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  };
}
