const WIDTHS = [60, 12, 12, 7, 14, 7];

/** Adds the ratio and the verdict to a row, and refuses one whose measurement went wrong. */
export function addVerdict({ target, ...row }) {
  for (const side of 'peer' in row ? ['ours', 'peer'] : ['ours'])
    if (!Number.isFinite(row[side])) throw new Error(`${row.figure}: ${side} is ${row[side]}`);
  const judged = { ...row, ratio: row.peer ? row.ours / row.peer : undefined };
  if (!target) return judged;
  return { ...judged, target: target.text, verdict: target.isMet(judged) ? 'met' : 'missed' };
}

function formatNumber(value, unit = '') {
  if (value === undefined) return '';
  return `${Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3))} ${unit}`;
}

function formatCells(cells) {
  const padded = cells.map((cell = '', column) => cell.padEnd(WIDTHS[column] ?? 0));
  return padded.join(' ').trimEnd();
}

export function formatHeading(suite) {
  const line = formatCells([suite.toUpperCase(), 'ours', 'peer', 'ratio', 'target', 'verdict']);
  return `${line}\n${'-'.repeat(line.length)}`;
}

export function formatRow({ figure, unit, ours, peer, ratio, target, verdict, peerName, note }) {
  return formatCells([
    figure,
    formatNumber(ours, unit),
    formatNumber(peer, unit),
    ratio?.toFixed(ratio < 0.1 ? 3 : 2),
    target,
    verdict === 'missed' ? 'MISSED' : verdict,
    [peerName && `peer: ${peerName}`, note].filter(Boolean).join('; '),
  ]);
}
