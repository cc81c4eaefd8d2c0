import { resolve } from 'node:path';
import { effectNames } from '../effect-names.js';
import { virtualModules } from './virtual-modules.js';

const componentName = (effect) => effect[0].toUpperCase() + effect.slice(1);
const sourcePath = (path) => JSON.stringify(resolve('src', path));
const exportAll = (moduleOf) =>
  effectNames.map((name) => `export * from '${moduleOf(name)}';\n`).join('');
const forEachEffect = (entry) => Object.fromEntries(effectNames.map(entry));

/** `fx-elements/react` and `fx-elements/react/ribbon` and so on. */
export const reactEntries = {
  react: 'fx:react',
  ...forEachEffect((name) => [`react/${name}`, `fx:react/${name}`]),
};

/** Lets a server component render them. */
export const reactBanner = ({ name }) => (name in reactEntries ? "'use client';" : '');

export const reactModules = () =>
  virtualModules({
    'fx:react': () => exportAll((name) => `fx:react/${name}`),
    ...forEachEffect((name) => [
      `fx:react/${name}`,
      () => `import { component } from ${sourcePath('react/component.ts')};
        import { Fx${componentName(name)} as Tag } from ${sourcePath(`effects/${name}/element.ts`)};
        export const ${componentName(name)} = component('fx-${name}', Tag);`,
    ]),
  });

/** The contents of files in dist/npm, by name. A component takes the same props as its tag. */
export const reactDeclarations = {
  'react.d.ts': exportAll((name) => `./react/${name}.js`),
  ...forEachEffect((name) => [
    `react/${name}.d.ts`,
    `import type { FunctionComponent, JSX } from 'react';
import '../../../types/react.js';
export declare const ${componentName(name)}: FunctionComponent<JSX.IntrinsicElements['fx-${name}']>;\n`,
  ]),
};
