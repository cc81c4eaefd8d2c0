import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from '../../tools/browser.js';
import { tagHtml } from '../harness/effect-scenarios.js';
import { RESULTS } from '../harness/folders.js';
import { watchLongTasks } from '../harness/page-instrumentation.js';
import { peakMegabytes } from '../harness/process-memory.js';
import { tags } from '../harness/subjects.js';
import { atMost, exactly, ratioAtMost } from '../harness/targets.js';

const FPS = 30;

/** Resolves to the file's size in MB. */
const recordTag = (page, options) =>
  page.evaluate(async (given) => {
    const { record } = await import('/dist/cdn/fx-record.js');
    return (await record(document.querySelector('main > *'), given)).size / 1e6;
  }, options);

async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** A PNG for each frame, and then ffmpeg. Moving the files out of the browser is not counted. */
async function framesAndFfmpegMs(page, seconds) {
  const drawingMs = await timed(() =>
    page.$eval(
      'main > *',
      async (tag, count, fps) => {
        for (self.files = []; self.files.length < count; self.files.push(await tag.toBlob()))
          await tag.advance(1 / fps);
      },
      seconds * FPS,
      FPS,
    ),
  );
  const folder = join(RESULTS, 'frames');
  mkdirSync(folder, { recursive: true });
  for (let frame = 0; frame < seconds * FPS; frame++) {
    const base64 = await page.evaluate(
      async (at) => (await self.files[at].bytes()).toBase64(),
      frame,
    );
    writeFileSync(join(folder, `${frame}.png`), Buffer.from(base64, 'base64'));
  }
  const command = `-v error -framerate ${FPS} -i %d.png -pix_fmt yuv420p out.mp4`.split(' ');
  const encodingMs = await timed(() => execFileSync('ffmpeg', command, { cwd: folder }));
  rmSync(folder, { recursive: true });
  return drawingMs + encodingMs;
}

const speedCase = (name, seconds) => async (lab) => {
  if (!findOnPath(['ffmpeg'])) throw new Error('ffmpeg is not installed');
  const subject = tags(tagHtml(name, 'paused style="background: #0a2540"'));
  const peer = await lab.visit(subject, (page) => framesAndFfmpegMs(page, seconds));
  return lab.visit(subject, async (page) => {
    await page.evaluate(watchLongTasks);
    const ours = await timed(() => recordTag(page, { seconds, fps: FPS }));
    const longTasksMs = await page.evaluate(() => self.longTasksMs);
    return [
      {
        figure: `Recording ${seconds} s of ${name}`,
        unit: 'ms',
        ours,
        peer,
        peerName: 'toBlob() and ffmpeg',
        target: ratioAtMost(0.5),
      },
      {
        figure: 'Long tasks meanwhile',
        ours: longTasksMs.length,
        note: longTasksMs.join(' + '),
        target: exactly(0),
      },
    ];
  });
};

export default {
  'ribbon speed': speedCase('ribbon', 2),
  'hyperspace speed': speedCase('hyperspace', 2),

  memory: (lab) =>
    lab.visit(
      tags(tagHtml('hyperspace', 'paused preset="classic"'), { width: 640, height: 360 }),
      async (page) => {
        // A short recording first, so that the encoder's fixed costs are in both readings.
        await recordTag(page, { seconds: 5 });
        const row = async (which) => {
          let fileMegabytes;
          const growth = await peakMegabytes(
            page,
            async () => (fileMegabytes = await recordTag(page, { seconds: 60 })),
          );
          return {
            figure: `Peak growth of memory while recording 60 s at 640×360, the ${which} time`,
            unit: 'MB',
            ours: growth,
            note: `the file has ${fileMegabytes.toFixed(1)} MB`,
            target: atMost(Math.ceil(4 * fileMegabytes)),
          };
        };
        // The browser's heaps grow once, during the first long recording.
        return [await row('first'), await row('second')];
      },
    ),
};
