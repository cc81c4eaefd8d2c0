import { builtInName } from '../../built-in-paths.js';
import { runToCompletion, type Task } from '../time-slicing.js';
import { builtInOutline } from './built-in-outlines.js';
import { createOutline, type Outline } from './outline.js';
import { subpathsFromPoints, readSubpaths } from './subpath-builder.js';

/** Reads `path`: points, path data, or the name of a built-in path. Throws with the reason. */
export function* readPathTask(path: string | ArrayLike<number>): Task<Outline> {
  // Points may change on every frame and the longest list is quick to read, so it is never sliced.
  if (typeof path !== 'string') return runToCompletion(createOutline(subpathsFromPoints(path)));
  const name = builtInName(path);
  return name ? builtInOutline(name) : yield* createOutline(yield* readSubpaths(path.trim()));
}

export function readPath(path: string | ArrayLike<number>): Outline {
  return runToCompletion(readPathTask(path));
}
