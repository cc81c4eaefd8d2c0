import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  Browser,
  getInstalledBrowsers,
  install,
  resolveBuildId,
  detectBrowserPlatform,
} from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';

const CHROME_COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const CHROME_FILES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const cacheDir = fileURLToPath(new URL('../.cache/browsers', import.meta.url));
const isRoot = process.getuid?.() === 0;

export function findOnPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find(existsSync);
}

/** Returns false where that cannot be done without asking for a password. */
export function installDebianPackages(packages) {
  const aptGet = (...args) => {
    const command = [...(isRoot ? [] : ['sudo', '-n']), 'apt-get', '-qq', '-y', ...args];
    execFileSync(command[0], command.slice(1), {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      maxBuffer: Infinity,
    });
  };
  try {
    console.error(`Installing ${packages.join(', ')}…`);
    aptGet('update');
    aptGet('install', ...packages);
    return true;
  } catch {
    return false;
  }
}

/** Finds Chrome or Chromium, and gets one if there is none. `CHROME_PATH` overrides the search. */
export async function findChrome() {
  const found =
    process.env.CHROME_PATH ??
    findOnPath(CHROME_COMMANDS) ??
    CHROME_FILES.find(existsSync) ??
    (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath;
  if (found) return found;
  if (installDebianPackages(['chromium']) && findOnPath(CHROME_COMMANDS))
    return findOnPath(CHROME_COMMANDS);
  console.error('Downloading Chrome…');
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
}

export async function chromeOptions() {
  return {
    executablePath: await findChrome(),
    args: [
      // WebGL without a GPU.
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      '--force-color-profile=srgb',
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}

export async function launchChrome(options = {}) {
  return puppeteer.launch({ protocolTimeout: 90_000, ...(await chromeOptions()), ...options });
}

/** For a process that tools/with-firefox.js has started. Headless Firefox has no WebGL. */
export function firefoxOptions() {
  return {
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH,
    headless: false,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  };
}
