import { fixtureSync } from '@open-wc/testing';

/** Loads a tag from the build, so that tests get the real worker and the trimmed Three.js. */
export function loadTag(name) {
  return import(/* the built entry */ `/dist/cdn/fx-${name}.js`);
}

/** Puts a tag on the page until the test ends. Its `errors` lists its `fx-error` events. */
export function addTag(html) {
  const root = fixtureSync(html);
  const tag = root.localName.startsWith('fx-')
    ? root
    : [...root.querySelectorAll('*')].find(({ localName }) => localName.startsWith('fx-'));
  tag.errors = [];
  tag.addEventListener('fx-error', (event) => tag.errors.push(event));
  return tag;
}

/** As `place`, and waits for the first frame. */
export async function mount(html) {
  const tag = addTag(html);
  await tag.ready;
  return tag;
}

export function nextFrames(count = 1) {
  return new Promise((resolve) => {
    const wait = (left) =>
      left === 0 ? resolve(undefined) : requestAnimationFrame(() => wait(left - 1));
    wait(count);
  });
}

/** Waits, frame by frame, until a condition holds. */
export async function waitUntil(condition) {
  const deadlineMs = performance.now() + 40_000;
  while (!(await condition())) {
    if (performance.now() > deadlineMs) throw new Error(`Timed out waiting for: ${condition}`);
    await nextFrames();
  }
}

/** Waits until a tag draws no more, and returns its report. Its observers take a few frames to report a change. */
export async function waitUntilIdle(tag) {
  let report = await tag.inspect();
  await waitUntil(async () => {
    const before = report;
    await nextFrames(6);
    report = await tag.inspect();
    return report.frames === before.frames;
  });
  return report;
}
