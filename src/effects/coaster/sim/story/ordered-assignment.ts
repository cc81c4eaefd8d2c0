/**
 * Gives each item one of `places`, in order and at the least total cost, by dynamic programming.
 * An item is at least its `gaps` entry after the one before. The gaps must fit.
 */
export function assignInOrder(
  gaps: readonly number[],
  places: number,
  costOf: (item: number, place: number) => number,
): number[] {
  // The least total for the items so far with the last at or before each place, and where it is.
  let totals = new Float64Array(places);
  const choices = gaps.map((gap, item) => {
    const next = new Float64Array(places);
    const chosen = new Int32Array(places);
    for (let place = 0, least = Infinity, best = 0; place < places; place++) {
      const total = place < gap ? Infinity : totals[place - gap] + costOf(item, place);
      if (total < least) [least, best] = [total, place];
      next[place] = least;
      chosen[place] = best;
    }
    totals = next;
    return chosen;
  });
  const result: number[] = [];
  for (let item = gaps.length - 1, latest = places - 1; item >= 0; item--)
    latest = (result[item] = choices[item][latest]) - gaps[item];
  return result;
}
