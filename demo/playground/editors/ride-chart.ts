import { html, svg, type TemplateResult } from 'lit';
import type { CoasterProfile } from '../../../src/effects/coaster/messages.js';
import { minAndMax } from './view-box.js';

const KMH_PER_METRE_PER_SECOND = 3.6;
/** About one for each pixel across. */
const MAX_SAMPLES = 500;

interface Series {
  name: string;
  values: number[];
}

function chart(
  distances: number[],
  series: Series[],
  unit: string,
  decimals: number,
): TemplateResult {
  const [lowest, highest] = minAndMax([0, 1, ...series.flatMap(({ values }) => minAndMax(values))]);
  const stride = Math.ceil(distances.length / MAX_SAMPLES);
  const length = distances.at(-1) || 1;
  const heightOf = (value: number): string =>
    ((100 * (highest - value)) / (highest - lowest)).toFixed(1);
  const line = ({ name, values }: Series): unknown => {
    const points = values.flatMap((value, at) =>
      at % stride ? [] : `${((100 * distances[at]) / length).toFixed(2)},${heightOf(value)}`,
    );
    return svg`<polyline class=${name} points=${points.join(' ')} />`;
  };
  const legend = ({ name, values }: Series): TemplateResult => {
    const [from, to] = minAndMax(values).map((value) => Number(value.toFixed(decimals)));
    return html`<span><b class=${name}>${name}</b> ${from} to ${to} ${unit}</span>`;
  };
  return html`<figure class="chart">
    <figcaption>${series.map(legend)}</figcaption>
    <svg viewBox="0 -4 100 108" preserveAspectRatio="none" aria-hidden="true">
      <path class="guide-line" d="M0 ${heightOf(0)}H100" />
      ${series.map(line)}
    </svg>
  </figure>`;
}

/** Speed and g-forces along one lap. The captions give the ranges, and serve as its text. */
export function renderRideCharts({
  distance,
  time,
  speed,
  gForce,
}: CoasterProfile): TemplateResult {
  const speeds = [
    { name: 'speed', values: speed.map((value) => value * KMH_PER_METRE_PER_SECOND) },
  ];
  const forces = Object.entries(gForce).map(([name, values]) => ({ name, values }));
  const [metres, seconds] = [distance, time].map((values) => Math.round(values.at(-1) ?? 0));
  return html`<h2>One lap <small>${metres} m in ${seconds} s</small></h2>
    ${chart(distance, speeds, 'km/h', 0)} ${chart(distance, forces, 'g', 1)}`;
}
