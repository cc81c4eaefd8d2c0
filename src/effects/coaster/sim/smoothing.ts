/**
 * Two passes of a moving average over `reach` entries to either side. On a closed track the values
 * wrap around, and gain `gainPerLap` each time.
 */
export function smoothed(
  values: Float64Array,
  reach: number,
  closed: boolean,
  gainPerLap = 0,
): Float64Array {
  const steps = values.length - 1;
  const pass = (source: Float64Array): Float64Array => {
    const at = (step: number): number => {
      if (step < 0) return closed ? source[step + steps] - gainPerLap : source[0];
      if (step > steps) return closed ? source[step - steps] + gainPerLap : source[steps];
      return source[step];
    };
    let sum = 0;
    for (let step = -reach - 1; step < reach; step++) sum += at(step);
    return source.map(
      (_, step) => (sum += at(step + reach) - at(step - reach - 1)) / (2 * reach + 1),
    );
  };
  return pass(pass(values));
}

/** The angle equal to `radians` that lies nearest to `reference`. */
export function nearestTurn(radians: number, reference: number): number {
  return radians + 2 * Math.PI * Math.round((reference - radians) / (2 * Math.PI));
}
