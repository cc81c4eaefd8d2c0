import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rollup } from 'rollup';
import { patchPapaParse } from '../../tools/build/patch-papa-parse.js';

async function bundlePapaParse(source) {
  const dependency = { name: 'dependency', resolveId: (id) => id, load: () => source };
  const input = '/node_modules/papaparse/papaparse.js';
  const bundle = await rollup({ input, plugins: [dependency, patchPapaParse()] });
  return (await bundle.generate({})).output[0].code;
}

test('a patch edits its dependency', async () => {
  const code = await bundlePapaParse('export default "; global.IS_PAPA_WORKER=true";');
  assert.match(code, /; \(global\)\.IS_PAPA_WORKER=true/);
});

test('the build fails when a patch no longer applies', async () => {
  await assert.rejects(bundlePapaParse('export default 1;'), /"patch-papa-parse" changed no file/);
});
