import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { chromeOptions, firefoxOptions } from './tools/browser.js';

export default {
  files: ['test/**/*.test.ts', '!**/*.slow.test.ts'],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  browsers: [
    chromeLauncher({
      puppeteer,
      launchOptions: process.env.FIREFOX_PATH ? firefoxOptions() : await chromeOptions(),
    }),
  ],
  // A background tab gets no frames.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 60_000, forbidOnly: true } },
  // Tests that provoke a warning assert on its event.
  filterBrowserLogs: ({ type, args }) => !(type === 'warn' && String(args[0]).startsWith('<fx-')),
};
