import { countFrames, repeatFor } from '../harness/cpu-and-frames.js';
import { withFirefox } from '../harness/firefox-screen.js';
import { scenarios, movingTags, tagHtml } from '../harness/effect-scenarios.js';
import { tags } from '../harness/subjects.js';
import { exactly, frameRateRow } from '../harness/targets.js';

const FORTY_FIELDS = tags(tagHtml('hyperspace'), { count: 40, width: 150, height: 130 });
/** Adaptive resolution has taken its steps by then. */
const SETTLING_SECONDS = 3;

/** Asks each thread's heap, so that a context counts whoever made it. */
async function countContexts(page) {
  let count = 0;
  for (const session of [await page.createCDPSession(), ...page.workers().map((w) => w.client)]) {
    for (const type of ['WebGLRenderingContext', 'WebGL2RenderingContext']) {
      const { result } = await session.send('Runtime.evaluate', {
        expression: `${type}.prototype`,
      });
      const { objects } = await session.send('Runtime.queryObjects', {
        prototypeObjectId: result.objectId,
      });
      const { result: length } = await session.send('Runtime.callFunctionOn', {
        objectId: objects.objectId,
        functionDeclaration: 'function () { return this.length; }',
      });
      count += length.value;
    }
  }
  return count;
}

export default {
  '100 mixed tags': (lab) =>
    lab.visit(movingTags(scenarios, '', { count: 100, width: 128, height: 72 }), async (page) => {
      await repeatFor(page, SETTLING_SECONDS);
      const { meanFps, pixelRatio } = await countFrames(page, () => repeatFor(page, 2));
      const pictures = await page.evaluate(() => self.pictures());
      return [
        {
          figure: 'Tags that draw, of 100 mixed at 128×72',
          ours: pictures.filter(({ frames }) => frames > 0).length,
          note: `${Math.round(meanFps)} fps at ×${pixelRatio.toFixed(2)}; shown at ${Math.round(page.firstFrameMs)} ms`,
          target: exactly(100),
        },
        { figure: 'WebGL contexts for them', ours: await countContexts(page), target: exactly(1) },
      ];
    }),

  async '40 fields in Chromium'(lab) {
    const ours = await lab.steady(FORTY_FIELDS, { warmUpSeconds: SETTLING_SECONDS });
    return frameRateRow('Frame rate, 40 star fields at 150×130, Chromium', ours, 50);
  },

  async '40 fields in Firefox'(lab) {
    const row = await withFirefox(({ browser, shownFps }) => {
      const measure = async (page) => {
        await repeatFor(page, SETTLING_SECONDS);
        let fps;
        const drawn = await countFrames(page, async () => (fps = await shownFps(page, 3)));
        const figure = 'Frames on screen, 40 star fields at 150×130, Firefox';
        const shown = frameRateRow(figure, { ...drawn, fps }, 30);
        return { ...shown, note: `${shown.note}; ${Math.round(drawn.fps)} fps drawn` };
      };
      return lab.visit(FORTY_FIELDS, measure, { browser });
    });
    if (!row) console.log('40 fields in Firefox: not measured, because it needs Firefox and Xvfb');
    return row ?? [];
  },
};
