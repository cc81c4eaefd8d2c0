/**
 * Two passes of a moving average over `radius` entries to either side. On a closed track the values
 * wrap around, and gain `gainPerLap` each time.
 */
export function movingAverage(
  values: Float64Array,
  radius: number,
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
    for (let step = -radius - 1; step < radius; step++) sum += at(step);
    return source.map(
      (_, step) => (sum += at(step + radius) - at(step - radius - 1)) / (2 * radius + 1),
    );
  };
  return pass(pass(values));
}
