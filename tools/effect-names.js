import { existsSync, readdirSync } from 'node:fs';

const folder = new URL('../src/effects/', import.meta.url);

/** Every folder in src/effects that defines a tag. */
export const effectNames = readdirSync(folder).filter((name) =>
  existsSync(new URL(`${name}/element.ts`, folder)),
);
