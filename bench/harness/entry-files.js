import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { PROJECT } from './folders.js';
import { gzip } from './gzip-server.js';

/** An entry of dist/cdn and all that it imports statically, each with its gzipped size. */
export async function entryFiles(entry) {
  const start = `dist/cdn/${entry}.js`;
  const { metafile } = await build({
    absWorkingDir: PROJECT,
    entryPoints: [start],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const files = new Set([start]);
  for (const file of files)
    for (const { kind, path } of metafile.inputs[file].imports)
      if (kind === 'import-statement') files.add(path);
  return [...files].map((file) => ({
    path: `/${file}`,
    bytes: gzip(readFileSync(join(PROJECT, file))).length,
  }));
}
