import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Writes files, given as contents by name, into a folder that lasts until test `t` ends. */
export function writeTemporaryFiles(t, files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'fx-tools-')));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}
