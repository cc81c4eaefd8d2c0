import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findOnPath, firefoxOptions } from '../../tools/browser.js';

const SCREEN = { width: 1400, height: 900 };
const ROW_BYTES = 4 * SCREEN.width;
const POLL_MS = 4;
/** Changes that come closer together than this are one frame, caught half copied. */
const SHORTEST_FRAME_MS = 8;
/** Rows of pixels that are watched across the middle of each box. */
const BAND_ROWS = 12;

/** The screen's file is an X window dump: a header, a table of 12-byte colours, then the pixels. */
function pixelsOffset(file) {
  const header = Buffer.alloc(100);
  readSync(file, header, 0, header.length, 0);
  return header.readUInt32BE(0) + 12 * header.readUInt32BE(76);
}

function boxesOnScreen() {
  return [...document.querySelectorAll('main > *')].map((box) => {
    const { left, top, width, height } = box.getBoundingClientRect();
    const [x, y] = [self.mozInnerScreenX + left, self.mozInnerScreenY + top + height / 2];
    return { x: Math.round(x), y: Math.round(y), width };
  });
}

function differs(now, before, { x, width }) {
  for (let start = 4 * x; start < now.length; start += ROW_BYTES)
    if (now.compare(before, start, start + 4 * width, start, start + 4 * width)) return true;
  return false;
}

/** How often the slowest box changes on the screen. An overloaded Firefox draws more than it shows. */
async function shownFps(screenFile, page, seconds) {
  const boxes = (await page.evaluate(boxesOnScreen)).map((box) => ({ ...box, frames: 0, atMs: 0 }));
  const bands = [...new Set(boxes.map(({ y }) => y))].map((y) => ({
    y,
    boxes: boxes.filter((box) => box.y === y),
    pixels: [0, 1].map(() => Buffer.alloc(BAND_ROWS * ROW_BYTES)),
  }));
  const file = openSync(screenFile, 'r');
  const offset = pixelsOffset(file);
  const startMs = performance.now();
  for (let nowMs = startMs; nowMs < startMs + seconds * 1000; nowMs = performance.now()) {
    for (const band of bands) {
      const [now, before] = band.pixels.reverse();
      readSync(file, now, 0, now.length, offset + band.y * ROW_BYTES);
      for (const box of band.boxes) {
        if (nowMs - box.atMs < SHORTEST_FRAME_MS || !differs(now, before, box)) continue;
        box.frames++;
        box.atMs = nowMs;
      }
    }
    await sleep(POLL_MS);
  }
  closeSync(file);
  // The first reading differs from the empty buffer.
  return (Math.min(...boxes.map(({ frames }) => frames)) - 1) / seconds;
}

/**
 * Calls `use({ browser, shownFps })` with Firefox on a virtual screen, since it has no WebGL when
 * headless. Resolves to `undefined` where Firefox or Xvfb is not installed.
 */
export async function withFirefox(use) {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox']);
  if (!executablePath || !findOnPath(['Xvfb'])) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'fx-screen-'));
  const size = `${SCREEN.width}x${SCREEN.height}x24`;
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', size, '-fbdir', folder], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let browser;
  try {
    const [display] = await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(20_000) });
    browser = await puppeteer.launch({
      ...firefoxOptions(),
      executablePath,
      args: ['--width', `${SCREEN.width}`, '--height', `${SCREEN.height}`],
      env: { ...process.env, DISPLAY: `:${Number(display)}` },
    });
    const screenFile = join(folder, 'Xvfb_screen0');
    return await use({ browser, shownFps: (...args) => shownFps(screenFile, ...args) });
  } finally {
    await browser?.close();
    xvfb.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}
