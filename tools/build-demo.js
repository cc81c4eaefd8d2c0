// Writes demo/dist, after which the demo folder can be hosted on its own.
import { cp, readdir, readFile, rm } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { attributeText, tagsInManifest } from './manifest/read-tags.js';

/** The part of the manifest that the demo needs. Its type is in demo/tag-metadata.ts. */
function describe({ tagName, description, attributes, presets }) {
  return {
    name: tagName,
    description,
    presets: Object.keys(presets),
    attributes: attributes.map(({ name, fieldName, description, param, inheritedFrom }) => ({
      ...param,
      name,
      property: fieldName,
      description,
      isShared: !!inheritedFrom,
      fallback: attributeText(param, param.fallback),
      presets: Object.fromEntries(
        Object.entries(presets)
          .filter(([, values]) => fieldName in values)
          .map(([preset, values]) => [preset, attributeText(param, values[fieldName])]),
      ),
    })),
  };
}

const manifest = JSON.parse(await readFile('custom-elements.json', 'utf8'));

await rm('demo/dist', { recursive: true, force: true });
await cp('dist/cdn', 'demo/dist/cdn', {
  recursive: true,
  filter: (path) => !path.endsWith('.map'),
});
await cp('node_modules/fflate/LICENSE', 'demo/dist/fflate-LICENSE.txt');
const libraryFiles = (await readdir('demo/dist/cdn', { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) =>
    relative('demo/dist/cdn', join(parentPath, name)).replaceAll(sep, '/'),
  );
await build({
  entryPoints: {
    front: 'demo/front-page/main.ts',
    playground: 'demo/playground/main.ts',
    preview: 'demo/playground/preview/frame-script.ts',
  },
  outdir: 'demo/dist',
  define: {
    TAG_METADATA: JSON.stringify(tagsInManifest(manifest).map(describe)),
    LIBRARY_FILES: JSON.stringify(libraryFiles),
  },
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});
