import { expect } from '@open-wc/testing';
import { tagHtml, EFFECT_NAMES } from '../support/every-tag.js';
import { FlashMeter, SAFE_AREA_FRACTION } from '../support/flash-meter.js';
import { keepShadersCompiled } from '../support/keep-shaders.js';
import { differingFraction, blobPixels, readPixels, canvasPixels } from '../support/pixels.js';
import { loadTag, mount } from '../support/tags.js';

const FRAMES_PER_SECOND = 30;
const SECONDS = 1.3;
// Laid out as on a whole screen, with a pixel for each quarter degree of sight.
const FULL_SCREEN =
  'paused style="position: fixed; inset: 0; width: 1280px; height: 720px; opacity: 0"';
const DOWNSCALED = { resizeWidth: 128, resizeHeight: 72, resizeQuality: 'medium' };
const EXPLOSIVES = Array(8).fill('*'.repeat(14)).join('/');

/** Three circles a second, which is as fast as a hand goes. */
function circlePointer(tag, seconds) {
  const angle = 6 * Math.PI * seconds;
  const point = { clientX: 640 + 200 * Math.cos(angle), clientY: 360 + 200 * Math.sin(angle) };
  const init = { ...point, pointerType: 'mouse', isPrimary: true, bubbles: true, composed: true };
  tag.shadowRoot.querySelector('canvas').dispatchEvent(new PointerEvent('pointermove', init));
}

function circleOrScrub(tag, seconds) {
  if (tag.progress === null) circlePointer(tag, seconds);
  else tag.progress = Math.abs(Math.sin(2 * seconds));
}

const kickEvery = (frames) => (tag, seconds) =>
  Math.round(seconds * FRAMES_PER_SECOND) % frames === 0 && tag.kick();

/** For an effect whose two levels shade a large area in different ways. */
const atBothQualities = (scenarios) =>
  Object.fromEntries(
    Object.entries(scenarios).flatMap(([title, { attributes = '', ...scenario }]) =>
      ['high', 'low'].map((quality) => [
        `${title}, at ${quality} quality`,
        { ...scenario, attributes: `${attributes} quality="${quality}"` },
      ]),
    ),
  );

/**
 * Each scenario runs in every preset, unless `presets` names some. It starts after `from` seconds,
 * calls `act` before each frame, and must show `happens`. One that `isSupersampled` is drawn larger
 * and then scaled down, because a thin line is never drawn thinner than a pixel.
 */
const SCENARIOS = {
  ribbon: {
    'under a moving pointer': { act: circleOrScrub },
    'at top speed': {
      attributes: 'speed="10"',
      act: circleOrScrub,
      isSupersampled: true,
      from: 0.5,
    },
    'as threads at five times the speed': {
      attributes: 'speed="5"',
      presets: ['threads'],
      isSupersampled: true,
      from: 2.3,
    },
  },
  hyperspace: atBothQualities({
    'going to warp': { act: (tag) => (tag.warp = true) },
    'at top speed': { attributes: 'warp speed="10"', from: 0.5, isSupersampled: true },
    'in the brightest tunnel at top speed': {
      attributes: 'warp glow="1" glow-colors="white" speed="10"',
      presets: [''],
      from: 0.5,
    },
    'in the brightest tunnel': {
      attributes: 'warp glow="1" glow-colors="white" speed="2"',
      presets: [''],
      from: 1,
    },
    'as a galaxy forms at top speed': { attributes: 'speed="10"', presets: ['galaxy'] },
  }),
  // Whole laps take minutes to measure. These are the sections that flash most.
  coaster: {
    'out of the corkscrew': { presets: ['', 'showreel'], from: 19.6 },
    'past near track, from the steady camera': {
      presets: ['sunset', 'neon', 'studio'],
      from: 13.7,
    },
    'through the loop': { from: 9.5 },
    'between the pillars of the loop': { presets: ['classic'], from: 13.9 },
    'between the pillars of the helix': {
      presets: ['', 'classic', 'sunset', 'studio'],
      from: 32.6,
    },
    'in a generated corkscrew': { attributes: 'generate seed="3"', presets: [''], from: 14.8 },
    'over a lake at sunset': {
      attributes: 'generate seed="12" scenery="sunset"',
      presets: [''],
      from: 29,
    },
    'in orbit at top speed': { attributes: 'camera="orbit" speed="10"', presets: [''], from: 1 },
    'by night at top speed': { attributes: 'scenery="night" speed="10"', presets: [''], from: 1 },
    'across a cut': { attributes: 'camera="cinematic"', presets: [''], from: 10.2 },
    'from the trackside': { attributes: 'camera="trackside"', presets: [''], from: 19 },
    'at three times the speed': { attributes: 'speed="3"', presets: ['', 'sunset'], from: 3 },
    'at top speed': { attributes: 'speed="10"', from: 1 },
    'from the trackside at top speed': {
      attributes: 'camera="trackside" speed="10"',
      presets: [''],
      from: 1,
    },
    'with no scenery': { attributes: 'scenery="none"', presets: [''], from: 30.8 },
    'between black pillars': {
      attributes: 'track-color="#111" support-color="#111"',
      presets: [''],
      from: 31.3,
    },
    'round a circuit two metres across': {
      attributes: 'waypoints="0 3 0; 2 2 0; 2 2.5 2; 0 2 2"',
      presets: ['', 'sunset', 'neon'],
      from: 0.5,
    },
    'round such a circuit in red by night': {
      attributes: 'waypoints="0 3 0; 2 2 0; 2 2.5 2; 0 2 2" scenery="night"',
      presets: [''],
      from: 0.5,
    },
    'on an open track that ends four times a second': {
      attributes: 'waypoints="0 3 0; 1 3 0" circuit="open"',
      presets: ['', 'physics'],
      from: 0.5,
    },
  },
  softbody: {
    'while it is kicked': { act: kickEvery(15) },
    'at top speed': { attributes: 'speed="10"' },
    'while it is kicked at five times the speed': { attributes: 'speed="5"', act: kickEvery(15) },
    'as a crowd pours in at three times the speed': {
      attributes: 'count="200" speed="3"',
      presets: [''],
    },
    'as a crowd is kicked': {
      attributes: 'count="40" seed="5"',
      presets: [''],
      act: kickEvery(36),
    },
    'while it hangs, and is kicked in time with its swing': {
      attributes: 'anchored speed="6" seed="7"',
      presets: [''],
      act: kickEvery(8),
    },
    'as the largest crowd pours in': { attributes: 'count="200"', presets: [''], from: 0.7 },
  },
  breakout: {
    'while a wall explodes and the level clears': {
      attributes: `autoplay layout="${EXPLOSIVES}"`,
      from: 0.4,
      happens: (reports) => reports[0].bricks > 0 && reports.at(-1).bricks === 0,
    },
    'at top speed': { attributes: 'autoplay speed="10"' },
    'clearing levels at top speed': {
      attributes: `autoplay speed="10" layout="${EXPLOSIVES}"`,
      from: 2.7,
      happens: (reports) => reports.some(({ bricks }, at) => bricks > reports[at - 1]?.bricks),
    },
  },
};

async function presetsOf(name) {
  const module = await import(`/src/effects/${name}/presets.ts`);
  return ['', ...Object.keys(module[`${name}Presets`])];
}

/** The flashing share of a field, for each kind of flash, on each page that can show through. */
async function measureFlashes(
  name,
  preset,
  { attributes = '', from = 0, act, happens, isSupersampled },
) {
  const ratio = `max-pixel-ratio="${isSupersampled ? 0.4 : 0.1}"`;
  const tag = await mount(
    tagHtml(name, `preset="${preset}" ${attributes} ${ratio} ${FULL_SCREEN}`),
  );
  const hasBackdrop = getComputedStyle(tag).backgroundColor === 'rgb(0, 0, 0)';
  const isOpaque = (await blobPixels(tag)).data.every((byte, at) => at % 4 < 3 || byte === 255);
  const pages = hasBackdrop || isOpaque ? [0] : [0, 255];
  const meters = pages.map((page) => new FlashMeter(FRAMES_PER_SECOND, page));
  const canvas = tag.shadowRoot.querySelector('canvas');
  const reports = [];
  await tag.advance(from);
  for (let frame = 0; frame < SECONDS * FRAMES_PER_SECOND; frame++) {
    act?.(tag, frame / FRAMES_PER_SECOND);
    await tag.advance(1 / FRAMES_PER_SECOND);
    // `advance()` has drawn this frame, and `toBlob()` would draw it again.
    const picture = readPixels(await createImageBitmap(canvas, DOWNSCALED));
    for (const meter of meters) meter.watch(picture);
    if (happens) reports.push(await tag.inspect());
  }
  expect(
    differingFraction(canvasPixels(tag), await blobPixels(tag), 8),
    'the canvas is current',
  ).to.be.below(0.001);
  expect(tag.errors).to.eql([]);
  if (happens) expect(happens(reports), `the event happened in "${preset}"`).to.equal(true);
  return meters.flatMap(({ worst, page }) =>
    Object.entries(worst).map(([kind, share]) => ({ preset, page, kind, share })),
  );
}

for (const name of EFFECT_NAMES) {
  describe(`<fx-${name}> flashes at most three times a second`, () => {
    before(() => loadTag(name));
    keepShadersCompiled(tagHtml(name, 'paused'));

    for (const [title, scenario] of Object.entries(SCENARIOS[name])) {
      it(title, async () => {
        const presets = scenario.presets ?? (await presetsOf(name));
        const shares = await Promise.all(
          presets.map((preset) => measureFlashes(name, preset, scenario)),
        );
        expect(shares.flat().filter(({ share }) => share > SAFE_AREA_FRACTION)).to.eql([]);
      });
    }
  });
}
