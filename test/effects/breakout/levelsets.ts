const grid = (rows) => Array.from({ length: 18 }, (_, row) => (rows[row] ?? '').padEnd(14, '.'));

/** The 41 lines of one level. */
export function levelLines(name, bricks, bonuses = []) {
  return ['Level:', 'An author', name, 'Bricks:', ...grid(bricks), 'Bonus:', ...grid(bonuses)];
}

export const TWO_LEVELS = [
  'Version: 1.00',
  ...levelLines('Gate', ['ab E#@', '.*!xyzdF'], ['5+', '.?W']),
  ...levelLines('<b>Row</b>', ['', '', 'vvvvvvvvvvvvvv']),
  '',
].join('\n');
