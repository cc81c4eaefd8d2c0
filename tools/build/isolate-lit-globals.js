import { patchDependency } from './patch-dependency.js';

const LIT_GLOBAL = /\b(?:\w+\.)?((?:lit|reactiveElement)\w*(?:Versions|Metadata|Support))\b/g;
const LIT_PACKAGES = ['lit-html', 'lit-element', '@lit/reactive-element'];

/** Lit keeps version lists and caches on `globalThis`. In a bundled copy, they become module variables. */
export const isolateLitGlobals = () =>
  LIT_PACKAGES.map((name) =>
    patchDependency({
      name: 'isolate-lit-globals',
      files: new RegExp(`node_modules.${name.replace('/', '.')}.`),
      edit(source) {
        source.replace(LIT_GLOBAL, (_match, global) => `litScope.${global}`);
        if (source.hasChanged()) source.prepend('const litScope = {};');
      },
    }),
  );
