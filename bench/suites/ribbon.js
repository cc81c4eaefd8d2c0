import { tags } from '../harness/subjects.js';
import {
  cpuPerFrameRow,
  exactly,
  frameRateRow,
  highQualityRow,
  longTasksRow,
  ratioAtMost,
} from '../harness/targets.js';

const POINTS = 10_000;

/** The trail and the self-drawing line move only when they are driven. */
async function circleMouse(tab) {
  const angle = performance.now() / 200;
  await tab.mouse.move(640 + 400 * Math.cos(angle), 360 + 250 * Math.sin(angle));
}

async function oscillateProgress(tab) {
  await tab.$eval('fx-ribbon', async (tag) => {
    for (let frame = 0; frame < 30; frame++) {
      tag.progress = 0.7 + 0.3 * Math.sin((await new Promise(requestAnimationFrame)) / 500);
    }
  });
}

const PRESETS = {
  default: {},
  classic: {},
  aurora: {},
  threads: {},
  gold: {},
  halo: {},
  marquee: {},
  paper: {},
  glass: {},
  foil: {},
  neon: {},
  signature: { during: oscillateProgress },
  comet: { during: circleMouse },
};

const frameRates = Object.entries(PRESETS).map(([name, { during }]) => [
  `preset ${name}`,
  async (lab) => {
    const html = `<fx-ribbon preset="${name === 'default' ? '' : name}"></fx-ribbon>`;
    const steady = await lab.steady(tags(html), { seconds: 1.5, warmUpSeconds: 2, during });
    return frameRateRow(`Frame rate, ${name}`, steady);
  },
]);

/** Two cards to a screen, on alternate sides, unless `cards` asks for more. */
function thread(screens, attributes, cards = 2 * screens) {
  const card = (_, index) =>
    `<p style="margin: 0 0 0 ${index % 2 ? 55 : 5}%; width: 40%; height: ${(720 * screens) / cards}px">Card ${index}</p>`;
  const content = Array.from({ length: cards }, card).join('');
  return tags(`<fx-ribbon through="p" style="height: auto" ${attributes}>${content}</fx-ribbon>`);
}

const withLines = (count, attributes = '') =>
  tags(
    `<fx-ribbon ${attributes} style="font-size: 12px">${'<p style="float: left; clear: left; margin: 0; height: 3px">A line of slotted text</p>'.repeat(count)}</fx-ribbon>`,
  );

const scrollToMiddle = (page) => page.evaluate(() => scrollTo(0, 3300));
const STILL = 'flow="0" spin="0" wave="0"';

/** Runs in the page, which reads no layout by itself. */
async function countLayoutReads() {
  let reads = 0;
  for (const type of [Element, Range]) {
    for (const name of ['getBoundingClientRect', 'getClientRects']) {
      const original = type.prototype[name];
      type.prototype[name] = function () {
        reads++;
        return original.call(this);
      };
    }
  }
  await new Promise((resolve) => setTimeout(resolve, 2000));
  return reads;
}

const following = Object.entries({
  through: (attributes) => thread(10, attributes, 200),
  avoid: (attributes) => withLines(200, attributes),
}).map(([name, subject]) => [
  `following with ${name}`,
  async (lab) => {
    let reads;
    const still = await lab.steady(subject(STILL), {
      seconds: 1,
      async setUp(page) {
        await new Promise((resolve) => setTimeout(resolve, 1000));
        reads = await page.evaluate(countLayoutReads);
      },
    });
    const figure = `${name} of 200 elements`;
    return [
      longTasksRow(figure, await lab.load(subject(''))),
      longTasksRow(`${figure}, CPU ÷ 4`, await lab.load(subject(''), { cpuSlowdown: 4 })),
      { figure: `Layout reads at rest, ${figure}`, ours: reads, target: exactly(0) },
      { figure: `Frames at rest, ${figure}`, ours: still.frames, target: exactly(0) },
    ];
  },
]);

const materials = ['paper', 'glass', 'foil', 'neon'].map((name) => [
  `high ${name}`,
  (lab) =>
    highQualityRow(lab, `ribbon’s ${name}`, (attributes) =>
      tags(`<fx-ribbon preset="${name}" ${attributes}></fx-ribbon>`),
    ),
]);

export default {
  async 'tall thread'(lab) {
    const sharp = 'min-pixel-ratio="1"';
    const tall = await lab.steady(thread(10, sharp), { setUp: scrollToMiddle });
    const short = await lab.steady(thread(1, sharp));
    const bare = await lab.steady(tags(`<fx-ribbon ${sharp}></fx-ribbon>`));
    const figure = 'CPU per frame, a thread of ten screens';
    return [
      cpuPerFrameRow(figure, tall, { ...short, name: 'a thread of one' }, 1.3),
      cpuPerFrameRow(figure, tall, { ...bare, name: 'a bare tag' }, 1.3),
    ];
  },
  ...Object.fromEntries([...following, ...materials]),
  async rebuild(lab) {
    const { points, pathData, meshline } = await lab.time('ribbon.js', {
      points: ['fromPoints', POINTS],
      pathData: ['fromPathData', POINTS],
      meshline: ['meshline', POINTS],
    });
    const timed = { unit: 'ms', peer: meshline.ms, peerName: 'meshline' };
    return [
      {
        ...timed,
        figure: 'Rebuilding a band from 10,000 points',
        ours: points.ms,
        note: 'ours also checks, copies, measures and fits them',
        target: ratioAtMost(0.5),
      },
      {
        ...timed,
        figure: 'The same from path data',
        ours: pathData.ms,
        note: 'ours also parses and fits the text; meshline is handed numbers',
      },
      {
        figure: 'New typed arrays in a rebuild',
        ours: points.typedArrays + pathData.typedArrays,
        peer: meshline.typedArrays,
        peerName: 'meshline',
        target: exactly(0),
      },
    ];
  },
  ...Object.fromEntries(frameRates),
};
