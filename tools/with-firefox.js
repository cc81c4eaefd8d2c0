// Runs a command with FIREFOX_PATH set, on a virtual display where there is no real one.
import { spawnSync } from 'node:child_process';
import { findOnPath, installDebianPackages } from './browser.js';

const SOFTWARE_GL = ['libgl1-mesa-dri', 'libegl1', 'libgles2'];
const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY;
const findFirefox = () => process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox']);

if (!findFirefox() || (needsDisplay && !findOnPath(['xvfb-run']))) {
  installDebianPackages(['firefox-esr', 'xvfb', 'xauth', ...SOFTWARE_GL]);
}
if (!findFirefox()) throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH.');

const [command, ...args] = [
  ...(needsDisplay ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24'] : []),
  ...process.argv.slice(2),
];
const env = { ...process.env, FIREFOX_PATH: findFirefox() };
process.exit(spawnSync(command, args, { env, stdio: 'inherit' }).status ?? 1);
