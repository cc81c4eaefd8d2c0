import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const APPS = join(PROJECT, 'test/install/apps');
const COMMAND_LIMIT_MS = 400_000;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'fx-elements-')));
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

const env = {
  ...process.env,
  // `npm run` would make an app use this project's tools and folder.
  npm_config_local_prefix: undefined,
  NODE_TEST_CONTEXT: undefined,
  NO_COLOR: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NEXT_IGNORE_INCORRECT_LOCKFILE: '1',
};

/** Resolves to what the command printed. A failure's message holds that too. */
export async function run(cwd, command, ...args) {
  try {
    const options = { cwd, env, timeout: COMMAND_LIMIT_MS, maxBuffer: Infinity };
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Packs the last build, and resolves to the tarball's path. */
export async function packTarball() {
  const printed = await run(
    PROJECT,
    'npm',
    'pack',
    '--ignore-scripts',
    '--pack-destination',
    scratch,
  );
  return join(scratch, printed.trim().split('\n').at(-1));
}

/** Commits the working tree's sources to a new repository, and resolves to its URL. */
export async function gitUrl() {
  const repository = join(scratch, 'repository');
  const listed = await run(
    PROJECT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const path of listed.split('\0').filter((each) => each && existsSync(join(PROJECT, each)))) {
    cpSync(join(PROJECT, path), join(repository, path), { recursive: true });
  }
  const git = (...args) =>
    run(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

/** Copies one of the apps out of the project, and installs fx-elements into it from `source`. */
export async function installApp(name, source) {
  mkdirSync(join(scratch, name), { recursive: true });
  const folder = mkdtempSync(join(scratch, name, 'app-'));
  cpSync(join(APPS, name), folder, { recursive: true });
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);

  return {
    folder,
    node: (...args) => run(folder, process.execPath, ...args),
    script: (script) => run(folder, 'npm', 'run', '--silent', script),
    add: (file, target = file) => cpSync(join(APPS, file), join(folder, target)),

    /** Runs `action` while `from` in a file is replaced by `to`. */
    async withEdit(file, from, to, action) {
      const path = join(folder, file);
      const text = readFileSync(path, 'utf8');
      writeFileSync(path, text.replace(from, to));
      try {
        return await action();
      } finally {
        writeFileSync(path, text);
      }
    },

    /** Runs a Node script until test `t` ends, and resolves to the address that it prints. */
    start(t, ...args) {
      const server = spawn(process.execPath, args, { cwd: folder, env });
      const exit = once(server, 'exit');
      t.after(() => server.kill() && exit);
      let printed = '';
      return new Promise((resolve, reject) => {
        for (const stream of [server.stdout, server.stderr]) {
          stream.on('data', (text) => {
            const [, origin] = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec((printed += text)) ?? [];
            if (origin) resolve(origin);
          });
        }
        exit.then(() => reject(new Error(`The server stopped:\n${printed}`)), reject);
      });
    },
  };
}
