import { moveMouse, pressAt, turnWheel } from '../harness/mouse-input.js';
import {
  animationScript,
  casePerEffect,
  scenarios,
  movingTags,
  tagHtml,
} from '../harness/effect-scenarios.js';
import { emptyPage, peer, tags } from '../harness/subjects.js';
import { ratioAtMost } from '../harness/targets.js';

const SHORT_RUN = { seconds: 2 };
const SCROLL_STORY = {
  after: '<style>main { position: sticky; top: 0 }</style><div style="height: 20000px"></div>',
};

function pageThreadRow(figure, ours, theirs, target) {
  if (ours.frames === 0) throw new Error(`${figure}: the tag drew no frame`);
  const onCore = [ours, theirs].map(({ pageThreadCpuPercent }) => pageThreadCpuPercent.toFixed(1));
  return {
    figure: `Page thread, ${figure}`,
    unit: '%',
    ours: ours.pageThreadPercent,
    peer: theirs.pageThreadPercent,
    peerName: theirs.name,
    note: `${Math.round(ours.fps)} fps at ×${ours.pixelRatio.toFixed(2)}; on a core for ${onCore.join(' and ')} %`,
    target,
  };
}

/** Input costs a page something even with no tag on it, so that figure is given beside ours. */
function duringInput(figure, html, { layout, setUp, during }) {
  const measure = async (lab) => {
    const ours = await lab.steady(tags(html, layout), { ...SHORT_RUN, setUp, during });
    const empty = await lab.steady(emptyPage(layout), { ...SHORT_RUN, during });
    return [
      pageThreadRow(figure, ours, empty),
      {
        figure: `Page thread on a core, ${figure}`,
        unit: '%',
        ours: ours.pageThreadCpuPercent,
        peer: empty.pageThreadCpuPercent,
        peerName: empty.name,
      },
    ];
  };
  return { [figure]: measure };
}

async function grabJelly(page) {
  const outline = await page.$eval('fx-softbody', async (jelly) => {
    // Once it has landed, it is still there when the press arrives.
    jelly.pause();
    await jelly.advance(5);
    jelly.play();
    return (await jelly.inspect()).bodies[0].outline;
  });
  const centre = (axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  await pressAt(page, centre(0), centre(1));
}

const whileScrolled = (name) =>
  duringInput(`${name} scrolled`, tagHtml(name, 'progress="scroll"'), {
    layout: SCROLL_STORY,
    during: turnWheel,
  });

export default {
  ...casePerEffect('running', async (lab, scenario) =>
    pageThreadRow(
      scenario.name,
      await lab.steady(movingTags([scenario])),
      await lab.steady(peer(scenario.lightestPeer)),
      ratioAtMost(0.1),
    ),
  ),

  ...duringInput('softbody dragged', tagHtml('softbody'), { setUp: grabJelly, during: moveMouse }),
  ...duringInput('coaster dragged', tagHtml('coaster'), { setUp: pressAt, during: moveMouse }),
  ...duringInput('ribbon trailing', tagHtml('ribbon', 'mode="trail"'), { during: moveMouse }),
  ...duringInput('breakout played', tagHtml('breakout', 'lives="0"'), {
    setUp: (page) => page.mouse.click(640, 360),
    during: moveMouse,
  }),
  // What the same input costs once the picture shares the cores, with no script of ours involved.
  ...duringInput('ribbon ignoring the pointer', tagHtml('ribbon', 'pointer="none"'), {
    during: moveMouse,
  }),
  ...whileScrolled('ribbon'),
  ...whileScrolled('hyperspace'),
  ...whileScrolled('coaster'),

  ...casePerEffect('animated', async (lab, scenario) =>
    pageThreadRow(
      `${scenario.name}, ${scenario.animated[0]} set on every frame`,
      await lab.steady(movingTags([scenario], '', { after: animationScript(scenario) }), SHORT_RUN),
      await lab.steady(emptyPage({ after: animationScript(scenarios[0]) }), SHORT_RUN),
    ),
  ),
};
