import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** Each relative import in a module, `import type` and `import()` included, with its place in the text. */
function importsIn(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName, pos }) => {
      const path = resolve(dirname(file), fileName);
      const target = [path.replace(/\.js$/, '.ts'), path].find(existsSync);
      return target ? { target, offset: pos } : [];
    });
}

const parsed = new Map();

function importsOf(file) {
  const text = readFileSync(file, 'utf8');
  if (parsed.get(file)?.text !== text) parsed.set(file, { text, imports: importsIn(file, text) });
  return parsed.get(file).imports;
}

/** The shortest chain of imports from one file to another, by breadth-first search. */
function importChain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const { target } of importsOf(file))
      if (!chains.has(target)) chains.set(target, [...chain, target]);
  }
}

/** An ESLint rule. The `no-cycle` rule of eslint-plugin-import does not see type-only imports. */
export const noImportCycle = {
  meta: { type: 'problem', messages: { cycle: 'Import cycle through {{chain}}' } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      for (const { target, offset } of importsIn(filename, sourceCode.text)) {
        const chain = importChain(target, filename)
          ?.map((file) => relative(cwd, file))
          .join(' → ');
        if (chain)
          context.report({
            loc: sourceCode.getLocFromIndex(offset),
            messageId: 'cycle',
            data: { chain },
          });
      }
    },
  }),
};
