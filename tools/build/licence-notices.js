import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export const NOTICES_FILE = 'LICENSES.txt';

const PACKAGE_FOLDER = /^\0?(.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/;
const LICENCE_FILE = /^licen[cs]e/i;

function readLibrary(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => LICENCE_FILE.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to pass on`);
  const text = readFileSync(join(folder, file), 'utf8').trim();
  return { title: `${name} ${version}${license ? ` (${license})` : ''}`, text };
}

/** The folders of the libraries that have code in a chunk after tree-shaking. */
function foldersIn(chunk) {
  const rendered = Object.entries(chunk.modules).filter(([, module]) => module.renderedLength > 0);
  // The project itself may be in a node_modules folder.
  const folders = rendered.flatMap(([id]) => PACKAGE_FOLDER.exec(id)?.[1] ?? []);
  return [...new Set(folders)].filter((folder) => !process.cwd().startsWith(folder));
}

/** Gathers the licences of all code that really is bundled, over all builds of one run. */
export function licenceNotices() {
  const libraries = new Map();
  const record = (chunk) =>
    foldersIn(chunk).map((folder) => libraries.set(folder, readLibrary(folder)).get(folder));

  /** `omitted` names packages to leave out. */
  function text(omitted = []) {
    const kept = [...libraries.keys()].filter((folder) => !omitted.includes(basename(folder)));
    const sorted = kept.sort().map((folder) => libraries.get(folder));
    const notices = [readLibrary('.'), ...sorted].map(({ title, text }) => `${title}\n\n${text}\n`);
    return notices.join(`\n${'-'.repeat(72)}\n\n`);
  }

  // At the end of a chunk, a comment moves nothing that the source map points to.
  const append = (comment) => ({
    name: 'licence-notices',
    renderChunk: (code, chunk) => ({ code: code + comment(record(chunk)), map: null }),
  });

  return {
    text,
    /** An output plugin that names each chunk's libraries. */
    brief: () =>
      append((bundled) => {
        const titles = bundled.map(({ title }) => title).join(', ');
        return titles && `\n/*! Holds ${titles}. See ${NOTICES_FILE} in fx-elements. */`;
      }),
    /** An output plugin that adds every text, for a file that is distributed alone. */
    full: (omitted) => append(() => `\n/*!\n${text(omitted).replaceAll('*/', '* /')}*/`),
  };
}
