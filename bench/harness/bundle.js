import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { BENCH } from './folders.js';

const bundles = new Map();

async function compile(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(BENCH, entry)],
    outdir: 'bundled',
    write: false,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.glsl': 'text' },
  });
  return Object.fromEntries(
    outputFiles.map(({ path, contents }) => [`/bundled/${basename(path)}`, contents]),
  );
}

/** Builds a file of bench/ as an app would for production. Resolves to contents by URL path. */
export function bundle(entry) {
  if (!bundles.has(entry)) bundles.set(entry, compile(entry));
  return bundles.get(entry);
}
