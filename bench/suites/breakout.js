import { setTimeout as sleep } from 'node:timers/promises';
import { countFrames, measureCpu } from '../harness/cpu-and-frames.js';
import { generatedArticle } from '../harness/generated-article.js';
import { brickImage } from '../harness/large-content.js';
import { watchLongTasks } from '../harness/page-instrumentation.js';
import { tags } from '../harness/subjects.js';
import { exactly, frameRateRow, ratioAtMost } from '../harness/targets.js';

const TIMING = { warmUpSeconds: 2.5, seconds: 3 };

function playing(label, attributes, options) {
  const html = `<fx-breakout autoplay lives="0" ${attributes}></fx-breakout>`;
  const measure = async (lab) => {
    const steady = await lab.steady(tags(html, options), TIMING);
    return [
      frameRateRow(`Frame rate, breakout with ${label}`, steady),
      { figure: `CPU per frame, breakout with ${label}`, unit: 'ms', ours: steady.cpuMsPerFrame },
    ];
  };
  return { [label]: measure };
}

async function stepRow(lab, rules) {
  const { many, few } = await lab.time('breakout.js', {
    many: ['play', 64, 64, rules],
    few: ['play', 7, 16, rules],
  });
  return {
    figure: `1,200 steps with 4,096 bricks, ${rules} rules`,
    unit: 'ms',
    ours: many.ms,
    peer: few.ms,
    peerName: '112 bricks',
    target: ratioAtMost(1.5),
  };
}

/** All 1,000 words are in the window. A paddle as wide as the page plays without a visitor. */
async function pageGameRows(lab) {
  const article = generatedArticle({ words: 1000, columns: 3, fontSize: 13 });
  const subject = tags(
    '<fx-breakout bricks="h1, p, img" paddle-width="32" style="position: fixed; inset: 0"></fx-breakout>',
    { after: article },
  );
  // The harness takes each child of <main> for a tag, and that grid must take no room here.
  subject.body += '<style>main { position: absolute; z-index: 9 }</style>';
  const measure = async (page) => {
    const takeLongTasks = () => page.evaluate(() => self.longTasksMs.splice(0));
    await sleep(1500);
    const idle = await measureCpu(page, () => sleep(1500));
    const lazyFiles = page.requests.filter(({ path }) => /stage|session|driver/.test(path));
    const workBefore = page.workers().length + lazyFiles.length;
    await takeLongTasks();
    const { bricks, startMs } = await page.$eval('fx-breakout', async (tag) => {
      const fromMs = performance.now();
      tag.start();
      return { ...(await tag.inspect()), startMs: performance.now() - fromMs };
    });
    await sleep(2500);
    const atStart = await takeLongTasks();
    let cost;
    const drawn = await countFrames(page, async () => {
      cost = await measureCpu(page, () => sleep(12_000));
    });
    const inPlay = await takeLongTasks();
    const left = await page.$eval('fx-breakout', async (tag) => (await tag.inspect()).bricks);
    const name = 'a page of 1,000 words';
    const longTasks = (when, durations) => ({
      figure: `Long tasks ${when}, ${name}`,
      ours: durations.length,
      note: durations.map((ms) => `${ms} ms`).join(' + '),
      target: exactly(0),
    });
    return [
      {
        figure: `Workers and lazy files before the start, ${name}`,
        ours: workBefore,
        target: exactly(0),
      },
      {
        figure: `Page thread before the start, ${name}`,
        unit: '%',
        ours: idle.pageThreadCpuPercent,
      },
      {
        figure: `From start() to the serve, ${name}`,
        unit: 'ms',
        ours: startMs,
        note: `${bricks} bricks`,
      },
      longTasks('at the start', atStart),
      longTasks('in play', inPlay),
      frameRateRow(`Frame rate, breakout on ${name}`, drawn),
      {
        figure: `CPU per frame, breakout on ${name}`,
        unit: 'ms',
        ours: (10 * cost.cpuPercent) / drawn.fps,
      },
      {
        figure: `Page thread in play, ${name}`,
        unit: '%',
        ours: cost.pageThreadCpuPercent,
        note: `${left} bricks left`,
      },
    ];
  };
  return lab.visit(subject, measure, {
    wait: false,
    prepare: (page) => page.evaluateOnNewDocument(watchLongTasks),
  });
}

export default {
  'page game': pageGameRows,
  steps: async (lab) => [await stepRow(lab, 'classic'), await stepRow(lab, 'modern')],
  ...playing('the first wall', ''),
  ...playing('404', 'text="404"'),
  ...playing('4,096 bricks', 'src="/bricks.png"', { files: { '/bricks.png': brickImage() } }),
};
