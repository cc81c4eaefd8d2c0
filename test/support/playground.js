import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { PNG } from 'pngjs';
import { recordErrors, TAG_SELECTOR } from './pages.js';

const folder = await mkdtemp(join(tmpdir(), 'fx-playground-'));
after(() => rm(folder, { recursive: true }));

/** Opens a page of the demo. `page.problems` and `page.fetched` collect its errors and requests. */
export async function openDemo(site, path, { media = [], ...viewport } = {}) {
  const page = await site.browser.newPage();
  page.problems = [];
  page.fetched = [];
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (message) => {
    if (/^(error|warn)/.test(message.type())) page.problems.push(message.text());
  });
  page.on('request', (request) => page.fetched.push(request.url()));
  await page.setViewport({ width: 1280, height: 760, ...viewport });
  await page.emulateMediaFeatures(media);
  await recordErrors(page);
  await page.goto(new URL(path, `${site.origin}/demo/`).href);
  await tagFrame(page).waitForSelector(TAG_SELECTOR);
  return page;
}

/** The frame that holds a page's tags. The playground's are in its preview. */
export const tagFrame = (page) => page.mainFrame().childFrames()[0] ?? page.mainFrame();

export const onTag = (page, action, ...args) => tagFrame(page).$eval(TAG_SELECTOR, action, ...args);

export async function reload(page) {
  await page.reload();
  await tagFrame(page).waitForSelector(TAG_SELECTOR);
}

export async function chooseTab(page, name) {
  await page.click(`.tabs [href="#${name}"]`);
  await tagFrame(page).waitForSelector(name);
}

export const noticesOf = (page) => page.$eval('.notices', ({ textContent }) => textContent.trim());

/** Presses a button that saves a file, and returns the file's name and bytes. */
export async function savedFile(page, button) {
  const saving = await page.evaluateHandle(() => ({
    file: new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => resolve({ name: this.download, dataUrl: reader.result });
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };
    }),
  }));
  await clickButton(page, button);
  const { name, dataUrl } = await saving.evaluate(({ file }) => file);
  return { name, bytes: Buffer.from(dataUrl.split(';base64,')[1], 'base64') };
}

/** Serves dist/cdn at /fx-elements, where the docs and the playground's HTML expect it. */
export function serveLibrary(site) {
  site.routes.set(/^\/fx-elements\//, (_, request) => {
    request.url = request.url.replace('/fx-elements/', '/dist/cdn/');
    return false;
  });
}

export const clickButton = (page, text) => page.click(`button::-p-text(${text})`);

export async function fillField(page, attribute, text) {
  await page.focus(`#set-${attribute}`);
  await page.$eval(`#set-${attribute}`, (field) => field.select());
  await page.keyboard.sendCharacter(text);
  await page.keyboard.press('Tab');
}

/** `what` is "HTML" or "link". */
export async function copyToClipboard(page, what) {
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
  await page.$eval('.output .row', (row) => row.scrollIntoView({ block: 'end' }));
  await clickButton(page, `Copy ${what}`);
  await page.waitForFunction(
    (status) => document.querySelector('[role=status]').textContent.toLowerCase() === status,
    {},
    `${what} copied.`.toLowerCase(),
  );
  return page.evaluate(() => navigator.clipboard.readText());
}

export const shownSnippet = (page) => page.$eval('#markup', (code) => code.textContent);

/** The file's name shows once the tag has accepted or refused it. */
const untilFileIsJudged = (page, name) =>
  page.waitForFunction(
    (text) =>
      [...document.querySelectorAll('.note.file, .notices .error')].some(({ textContent }) =>
        textContent.includes(text),
      ),
    {},
    name,
  );

export async function pickFile(page, attribute, name, contents) {
  await writeFile(join(folder, name), contents);
  await (await page.$(`[type=file][name=${attribute}]`)).uploadFile(join(folder, name));
  await untilFileIsJudged(page, name);
}

/** Drags a file in from outside the browser, and drops it on the picture. */
export async function dropFile(page, name, contents) {
  await writeFile(join(folder, name), contents);
  const { x, y } = await (await page.$('.preview-box')).clickablePoint();
  const data = { items: [], files: [join(folder, name)], dragOperationsMask: 1 };
  const client = await page.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await client.send('Input.dispatchDragEvent', { type, x, y, data });
  await untilFileIsJudged(page, name);
}

export async function dragHandle(page, label, byX, byY) {
  const handle = await page.waitForSelector(`.handle[aria-label^="${label}"]`);
  await handle.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  const { x, y } = await handle.clickablePoint();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + byX, y + byY, { steps: 2 });
  await page.mouse.up();
  return { x, y, handle };
}

/** A paused tag's picture, one second after its start. */
export async function pictureAfterOneSecond(page) {
  const dataUrl = await onTag(page, async (tag) => {
    await tag.ready;
    tag.reset();
    await tag.advance(1);
    const reader = new FileReader();
    reader.readAsDataURL(await tag.toBlob());
    await new Promise((resolve) => (reader.onload = resolve));
    return reader.result;
  });
  return PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64'));
}

/** The share of pixels that differ visibly. Pictures of different sizes differ wholly. */
export function differingFraction(one, other) {
  if (one.width !== other.width || one.height !== other.height) return 1;
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    const differs = (channel) => Math.abs(one.data[at + channel] - other.data[at + channel]) > 8;
    if (differs(0) || differs(1) || differs(2) || differs(3)) count++;
  }
  return count / (one.width * one.height);
}
