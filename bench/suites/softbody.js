import { badges } from '../harness/badges.js';
import { largePhoto } from '../harness/large-content.js';
import { peakMegabytes } from '../harness/process-memory.js';
import { emptyPage, peer, tags } from '../harness/subjects.js';
import { atMost, frameRateRow, highQualityRow, ratioAtMost } from '../harness/targets.js';

/** algorithms/softbody.js simulates a tenth of a second in each call. */
const CALLS_PER_SECOND = 10;
const KICKS = `<script>setInterval(() => document.querySelector('main > *').kick?.(), 1500)</script>`;

async function frameRate(lab, figure, attributes) {
  const page = tags(`<fx-softbody ${attributes}></fx-softbody>`, { after: KICKS });
  return frameRateRow(figure, await lab.steady(page, { warmUpSeconds: 2.5 }));
}

const PHOTOS = Array.from({ length: 40 }, (_, index) => `/photo-${index}.jpg`);

/** Runs in the page. Resolves once every photo has been shown for a second. */
async function showPhotos(html, count) {
  document.querySelector('main').innerHTML = html;
  const tag = document.querySelector('fx-softbody');
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  while ([...document.images].some(({ complete }) => !complete)) await sleep(100);
  while (tag && (await tag.inspect()).bodies.length < count) await sleep(100);
  // A frame is finished only once its images are decoded.
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  await sleep(1000);
}

async function photoMemory(lab, html) {
  const photo = await largePhoto(lab);
  const files = Object.fromEntries(PHOTOS.map((path) => [path, photo]));
  const { head } = tags('<fx-softbody>');
  return lab.visit(emptyPage({ head, files }), (page) =>
    peakMegabytes(page, () => page.evaluate(showPhotos, html, PHOTOS.length)),
  );
}

export default {
  async photos(lab) {
    const images = (attributes) => PHOTOS.map((src) => `<img src="${src}" ${attributes}>`).join('');
    const jelly = `<fx-softbody style="height: 720px">${images('slot="jelly"')}</fx-softbody>`;
    return {
      figure: 'Peak process memory, forty 12 MP photos',
      unit: 'MB',
      ours: await photoMemory(lab, jelly),
      peer: await photoMemory(lab, `<div>${images('width="140"')}</div>`),
      peerName: '<img>',
      target: ratioAtMost(1),
    };
  },

  async badges(lab) {
    const html = `<fx-softbody>${badges(50)}</fx-softbody>`;
    const data = { badges: encodeURIComponent(badges(50)) };
    const pageThreadRow = (state, ours, theirs, target) => ({
      figure: `Page thread, 50 badges ${state}`,
      unit: '%',
      ours: ours.pageThreadPercent,
      peer: theirs.pageThreadPercent,
      peerName: theirs.name,
      target,
    });
    const falling = await lab.steady(tags(html, { after: KICKS }), { warmUpSeconds: 2.5 });
    const matter = await lab.steady(peer('matter-badges', { data, after: KICKS }));
    const rested = { warmUpSeconds: 14, seconds: 2 };
    return [
      pageThreadRow('falling', falling, matter, ratioAtMost(0.2)),
      frameRateRow('Frame rate, 50 badges', falling),
      pageThreadRow(
        'at rest',
        await lab.steady(tags(html), rested),
        await lab.steady(peer('matter-badges', { data }), rested),
        atMost(0.1),
      ),
    ];
  },

  async materials(lab) {
    const rows = [];
    for (const preset of ['gummies', 'glass', 'balloon']) {
      const html = (attributes) =>
        `<fx-softbody preset="${preset}" text="Wobbly words" ${attributes}></fx-softbody>`;
      rows.push(
        await highQualityRow(lab, `${preset} letters`, (attributes) =>
          tags(html(attributes), { after: KICKS }),
        ),
      );
    }
    return rows;
  },

  async simulation(lab) {
    const rows = [];
    for (const count of [1, 20, 200]) {
      const { ours, theirs } = await lab.time('softbody.js', {
        ours: ['ours', count],
        theirs: ['matter', count],
      });
      rows.push({
        figure: `A simulated second, ${count} twenty-point ${count > 1 ? 'bodies' : 'body'}`,
        unit: 'ms',
        ours: CALLS_PER_SECOND * ours.ms,
        peer: CALLS_PER_SECOND * theirs.ms,
        peerName: 'matter-js',
        target: ratioAtMost(0.2),
      });
    }
    return rows;
  },

  async growth(lab) {
    const { few, many } = await lab.time('softbody.js', {
      few: ['ours', 50, 320],
      many: ['ours', 200, 1280],
    });
    return {
      figure: 'Cost of 200 bodies over 50, in heaps of one depth',
      ours: many.ms / few.ms,
      note: 'linear is 4',
      target: atMost(5),
    };
  },

  '50 bodies': (lab) => frameRate(lab, 'Frame rate, 50 jellies', 'count="50"'),
  words: (lab) => frameRate(lab, 'Frame rate, jelly letters', 'text="Wobbly words"'),
};
