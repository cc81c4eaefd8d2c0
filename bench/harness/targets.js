import { peer as peerPage } from './subjects.js';

/** Below this, adaptive resolution would flatter a frame rate. */
const LOWEST_FAIR_PIXEL_RATIO = 0.7;

export const atMost = (limit) => ({ text: `≤ ${limit}`, isMet: ({ ours }) => ours <= limit });
export const exactly = (value) => ({ text: `= ${value}`, isMet: ({ ours }) => ours === value });

export const ratioAtMost = (limit) => ({
  text: `ratio ≤ ${limit}`,
  isMet: ({ ours, peer }) => ours <= peer * limit,
});

/** A whole row, from what `lab.steady()` returns. */
export function frameRateRow(figure, { fps, pixelRatio }, leastFps = 55) {
  return {
    figure,
    unit: 'fps',
    ours: fps,
    note: `pixel ratio ${pixelRatio.toFixed(2)}`,
    target: {
      text: `≥ ${leastFps} at ×${LOWEST_FAIR_PIXEL_RATIO}`,
      isMet: () => fps >= leastFps && pixelRatio >= LOWEST_FAIR_PIXEL_RATIO,
    },
  };
}

/** A whole row, from two results of `lab.steady()`. Both must have drawn every pixel. */
export function cpuPerFrameRow(figure, ours, peer, highestRatio) {
  if (ours.pixelRatio < 1) throw new Error(`${figure}: give the tags min-pixel-ratio="1"`);
  return {
    figure,
    unit: 'ms',
    ours: ours.cpuMsPerFrame,
    peer: peer.cpuMsPerFrame,
    peerName: peer.name,
    note: `${Math.round(ours.fps)} and ${Math.round(peer.fps)} fps; ${Math.round((100 * ours.gpuProcessPercent) / ours.cpuPercent)}% of ours in the GPU process`,
    target: highestRatio && ratioAtMost(highestRatio),
  };
}

/** A whole row, from the results of `lab.load()`. The peer's is optional. */
export function longTasksRow(figure, ours, peer) {
  const durations = ours.longTasksMs.length ? `${ours.longTasksMs.join(' + ')} ms; ` : '';
  return {
    figure: `Long tasks, ${figure}`,
    ours: ours.longTasksMs.length,
    ...(peer && { peer: peer.longTasksMs.length, peerName: peer.name }),
    note: `${durations}first frame at ${Math.round(ours.firstFrameMs)} ms`,
    target: exactly(0),
  };
}

/** A whole row for the budget of `quality="high"`. `subjectWith(attributes)` describes the page. */
export async function highQualityRow(lab, name, subjectWith, timing) {
  const ours = await lab.steady(subjectWith('quality="high" min-pixel-ratio="1"'), timing);
  const paper = await lab.steady(peerPage('paper-mesh-gradient'), { seconds: 5 });
  return cpuPerFrameRow(`CPU per frame, ${name} at high quality`, ours, paper, 0.5);
}
