import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, RESULTS } from './folders.js';

const RELEASE = { name: '0.2.1', commit: 'a218d97' };

/** Options for `tags()` that load an earlier release, which is built from git history on first use. */
export function earlierRelease() {
  const folder = join(RESULTS, `release-${RELEASE.name}`);
  const built = join(folder, 'dist/cdn');
  if (!existsSync(built)) {
    mkdirSync(folder, { recursive: true });
    const archive = execSync(`git archive ${RELEASE.commit}`, {
      cwd: PROJECT,
      maxBuffer: Infinity,
    });
    execSync('tar -x', { cwd: folder, input: archive });
    execSync('npm ci --ignore-scripts && npx rollup --config --silent', { cwd: folder });
  }
  const scripts = readdirSync(built, { recursive: true }).filter((file) => file.endsWith('.js'));
  return {
    name: RELEASE.name,
    head: '<script type="module" src="/earlier/fx-elements.js"></script>',
    files: Object.fromEntries(
      scripts.map((file) => [`/earlier/${file}`, readFileSync(join(built, file))]),
    ),
  };
}
