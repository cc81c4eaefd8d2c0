import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { browsersLacking } from '../../tools/browser-support/compat-data.js';
import { scriptFeatures } from '../../tools/browser-support/script-features.js';
import { browsersLackingSyntax } from '../../tools/browser-support/syntax-support.js';
import { writeTemporaryFiles } from './temporary-files.js';

const VERSIONS = { chrome: '112', firefox: '125', safari: '17.0' };

/** From a line of code to the feature in it that is too new for those versions. */
const TOO_NEW = {
  'Promise.withResolvers();': 'javascript.builtins.Promise.withResolvers',
  'Object.groupBy([], String);': 'javascript.builtins.Object.groupBy',
  'new Set().union(new Set());': 'javascript.builtins.Set.union',
  'new Map().keys().toArray();': 'javascript.builtins.Iterator.toArray',
  'new Float16Array(1);': 'javascript.builtins.Float16Array',
  'requestIdleCallback(() => {});': 'api.Window.requestIdleCallback',
  'globalThis.requestIdleCallback(() => {});': 'api.Window.requestIdleCallback',
  'AbortSignal.any([]);': 'api.AbortSignal.any_static',
  'document.querySelector("p")?.checkVisibility();': 'api.Element.checkVisibility',
  'const { states } = document.body.attachInternals();': 'api.ElementInternals.states',
  'document.body.focus({ focusVisible: true });':
    'api.HTMLElement.focus.options_focusVisible_parameter',
  'document.addEventListener("scrollend", () => {});': 'api.Document.scrollend_event',
  'document.body.style.textWrap = "balance";': 'css.properties.text-wrap',
  'document.body.style.cssText = "field-sizing: content";': 'css.properties.field-sizing',
  'css`p { color: light-dark(red, blue); top: ${0}px }`;': 'css.types.color.light-dark',
  'css`p:state(on) { top: 0 }`;': 'css.selectors.state',
  'css`@scope (p) { b { top: 0 } }`;': 'css.at-rules.scope',
};
const OLD_ENOUGH =
  '[1].at(-1); new ResizeObserver(() => {}); ({ union() {} }).union(); css`p { inset: 0 }`;';

test('built-in objects, web APIs and CSS that are too new are found, each on its line', (t) => {
  const source = [...Object.keys(TOO_NEW), OLD_ENOUGH].join('\n');
  const file = join(writeTemporaryFiles(t, { 'sample.ts': source }), 'sample.ts');
  const options = { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], strict: true, types: [] };
  const found = scriptFeatures([file], options)
    .filter(({ feature }) => browsersLacking(feature, VERSIONS).length > 0)
    .map(({ feature, place }) => `${place.split(':').at(-1)} ${feature}`);
  const expected = Object.values(TOO_NEW).map((feature, index) => `${index + 1} ${feature}`);
  assert.deepEqual(
    expected.filter((use) => !found.includes(use)),
    [],
  );
  assert.deepEqual(
    found.filter((use) => parseInt(use) > expected.length),
    [],
  );
});

test('a feature is supported from its first version, and not before', () => {
  assert.deepEqual(browsersLacking('api.OffscreenCanvas', { safari: '16.3' }), ['safari 16.4']);
  assert.deepEqual(browsersLacking('api.OffscreenCanvas', { safari: '16.4' }), []);
  assert.deepEqual(browsersLacking('css.at-rules.media.scripting', { safari: '17.0' }), []);
});

test('syntax that is too new is found', async () => {
  assert.deepEqual(await browsersLackingSyntax('a ??= /[a--b]/v;', VERSIONS), []);
  assert.deepEqual(await browsersLackingSyntax('a ??= /[a--b]/v;', { safari: '16.6' }), [
    'safari 16.6',
  ]);
  assert.equal((await browsersLackingSyntax('{ using file = open(); }', VERSIONS)).length, 3);
});
