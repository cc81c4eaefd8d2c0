import { YIELD_INTERVAL, type Task } from '../time-slicing.js';

/** The first and the last step of the local search, as shares of each variable's range. */
const FIRST_STEP = 0.1;
const LAST_STEP = 0.006;
const PRIMES = [2, 3, 5, 7, 11, 13, 17];

export interface Optimum {
  /** Each from 0 to 1. */
  variables: number[];
  score: number;
}

type Objective = (variables: readonly number[]) => number;

/** The Halton sequence, which spreads samples more evenly than random ones lie. */
function halton(index: number, base: number): number {
  return index && ((index % base) + halton(Math.floor(index / base), base)) / base;
}

/** Climbs from `start` to the nearest peak, by compass search. */
export function refine(objective: Objective, start: readonly number[]): Optimum {
  const variables = [...start];
  let score = objective(variables);
  for (let step = FIRST_STEP; step >= LAST_STEP;) {
    const scoreBefore = score;
    for (let axis = 0; axis < variables.length; axis++) {
      const value = variables[axis];
      for (const move of [step, -step]) {
        variables[axis] = Math.min(1, Math.max(0, value + move));
        const tried = objective(variables);
        if (tried > score) {
          score = tried;
          break;
        }
        variables[axis] = value;
      }
    }
    if (!(score > scoreBefore + 0.002)) step /= 2;
  }
  return { variables, score };
}

/** Tries `samples` points of the unit cube, and refines the best `finalists`. */
export function* maximize(
  objective: Objective,
  dimensions: number,
  samples: number,
  finalists: number,
): Task<Optimum> {
  const byScore = (first: Optimum, second: Optimum): number => second.score - first.score;
  const tried: Optimum[] = [];
  for (let index = 1; index <= samples; index++) {
    const variables = PRIMES.slice(0, dimensions).map((base) => halton(index, base));
    tried.push({ variables, score: objective(variables) });
    if (index % YIELD_INTERVAL === 0) yield;
  }
  const refined: Optimum[] = [];
  for (const { variables } of tried.sort(byScore).slice(0, finalists)) {
    refined.push(refine(objective, variables));
    yield;
  }
  return refined.sort(byScore)[0];
}
