import { setTimeout as sleep } from 'node:timers/promises';
import { measureCpu, repeatFor } from '../harness/cpu-and-frames.js';
import { entryFiles } from '../harness/entry-files.js';
import { scenarios, movingTags, tagHtml } from '../harness/effect-scenarios.js';
import { emptyPage, peer, tags } from '../harness/subjects.js';
import { exactly } from '../harness/targets.js';

const BOXES = { width: 420, height: 360 };
const SPACER = '<div style="height: 4000px"></div>';
/** The browser keeps working for a moment after the last frame. */
const SETTLED = { warmUpSeconds: 2 };
const LONGEST_SETTLING_SECONDS = 20;

/** A process's CPU time comes in ticks of 10 ms, so two idle pages differ by up to a point. */
const withinPoints = (points) => ({
  text: `≤ peer + ${points}`,
  isMet: ({ ours, peer }) => ours <= peer + points,
});

const scrollAway = (page) => page.evaluate(() => scrollTo(0, 3000));

async function untilResting(page) {
  const frameCounts = () => page.evaluate(async () => JSON.stringify(await self.pictures()));
  for (let waited = 0; waited < LONGEST_SETTLING_SECONDS; waited += 0.5) {
    const before = await frameCounts();
    await sleep(500);
    if ((await frameCounts()) === before) return;
  }
}

async function besideEmptyPage(lab, state, ours) {
  const empty = await lab.steady(emptyPage(), SETTLED);
  const row = (figure, key, points) => ({
    figure: `${figure}, ${state}`,
    unit: '%',
    ours: ours[key],
    peer: empty[key],
    peerName: empty.name,
    target: withinPoints(points),
  });
  return [row('CPU', 'cpuPercent', 1), row('Page thread', 'pageThreadPercent', 0.1)];
}

async function idleRows(lab, state, subject, setUp) {
  const ours = await lab.steady(subject, { ...SETTLED, setUp });
  return [
    { figure: `Frames, ${state}`, ours: ours.frames, target: exactly(0) },
    ...(await besideEmptyPage(lab, state, ours)),
  ];
}

const allTags = (attributes, layout) =>
  tags(
    scenarios.map(({ name, moving = '' }) => tagHtml(name, `${moving} ${attributes}`)),
    { ...BOXES, ...layout },
  );

export default {
  'scrolled away': (lab) =>
    idleRows(lab, 'all tags scrolled away', allTags('', { after: SPACER }), scrollAway),

  async 'scrolled away, beside peers'(lab) {
    const away = (subject) => lab.steady(subject, { setUp: scrollAway, seconds: 2 });
    const starField = scenarios.find(({ name }) => name === 'hyperspace');
    const ours = await away(movingTags([starField], '', { after: SPACER }));
    const rows = [];
    for (const id of ['tsparticles', 'vanta']) {
      const theirs = await away(peer(id, { after: SPACER }));
      rows.push({
        figure: 'CPU, hyperspace scrolled away',
        unit: '%',
        ours: ours.cpuPercent,
        peer: theirs.cpuPercent,
        peerName: theirs.name,
      });
    }
    return rows;
  },

  paused: (lab) => idleRows(lab, 'all tags paused', allTags('paused')),

  'at rest'(lab) {
    const resting = [
      tagHtml('softbody'),
      tagHtml('softbody', 'anchored'),
      tagHtml('breakout'),
      tagHtml('ribbon', 'preset="classic" flow="0" progress="0.8"'),
      tagHtml('coaster', 'preset="classic" progress="0.3"'),
    ];
    return idleRows(
      lab,
      'jellies, game, line and ride at rest',
      tags(resting, BOXES),
      untilResting,
    );
  },

  async 'below the fold'(lab) {
    const subject = allTags('', { before: SPACER });
    const entry = (await entryFiles(subject.name)).map(({ path }) => path);
    const { fetched, workers, cost } = await lab.visit(
      subject,
      async (page) => {
        await repeatFor(page, SETTLED.warmUpSeconds);
        const seen = {
          cost: await measureCpu(page, () => repeatFor(page, 3)),
          fetched: page.requests.filter(({ path }) => ![...entry, '/page.html'].includes(path)),
          workers: page.workers().length,
        };
        // The tags must start drawing afterwards, or a broken page would pass.
        await page.$eval('main', (main) => (main.scrollIntoView(), self.whenShown()));
        return seen;
      },
      { wait: false },
    );
    const state = 'all tags below the fold';
    return [
      { figure: `Files besides the entry, ${state}`, ours: fetched.length, target: exactly(0) },
      { figure: `Workers, ${state}`, ours: workers, target: exactly(0) },
      ...(await besideEmptyPage(lab, state, cost)),
    ];
  },
};
