import { SLOW_4G } from '../harness/gzip-server.js';
import { tagHtml } from '../harness/effect-scenarios.js';
import { peer, tags } from '../harness/subjects.js';
import { frameRateRow, longTasksRow } from '../harness/targets.js';

const script = (src, type = 'type="module"') => `<script ${type} src="${src}"></script>`;
const NO_WORKERS = `<meta http-equiv="content-security-policy" content="worker-src 'none'">`;

/** One star field, delivered in another way than by its own entry. */
function deliveredBy(label, options, thread = 'worker') {
  const subject = tags(tagHtml('hyperspace'), options);
  const measure = async (lab) => {
    const load = await lab.load(subject, { link: SLOW_4G });
    const vanta = await lab.load(peer('vanta'), { link: SLOW_4G });
    const steady = await lab.steady(subject, { warmUpSeconds: 2, seconds: 2 });
    if (steady.thread !== thread) throw new Error(`it drew on the ${steady.thread} thread`);
    return [
      { figure: `Gzipped bytes to the first frame, ${label}`, unit: 'KB', ours: load.kilobytes },
      {
        figure: `Time to the first frame on slow 4G, ${label}`,
        unit: 'ms',
        ours: load.firstFrameMs,
        peer: vanta.firstFrameMs,
        peerName: vanta.name,
      },
      longTasksRow(label, load),
      { figure: `Page thread, ${label}`, unit: '%', ours: steady.pageThreadPercent },
      frameRateRow(`Frame rate, ${label}`, steady),
    ];
  };
  return { [label]: measure };
}

export default {
  ...deliveredBy('five-tag entry', { head: script('/dist/cdn/fx-elements.js') }),
  ...deliveredBy('standalone file', {
    head: script('/dist/cdn/fx-elements.standalone.js', 'defer'),
  }),
  ...deliveredBy('npm with esbuild', {
    head: script('/bundled/npm-app.js'),
    bundle: 'apps/npm-app.js',
  }),
  ...deliveredBy('no worker', { head: NO_WORKERS + script('/dist/cdn/fx-hyperspace.js') }, 'main'),
};
