import { DEFAULT_PATH } from './params.js';

const NAMES = ['sweep', 'swell', 'loops', 'ring'] as const;

export type BuiltInName = (typeof NAMES)[number] | 'default';

/** The built-in path that a value of `path` stands for, if any. */
export function builtInName(path: string | ArrayLike<number>): BuiltInName | undefined {
  if (typeof path !== 'string') return undefined;
  const text = path.trim();
  if (text === '' || text === DEFAULT_PATH) return 'default';
  return NAMES.find((name) => name.length === text.length && name === text.toLowerCase());
}
