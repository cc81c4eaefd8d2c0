import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { BodySpec } from '../sim/body-spec.js';
import type { Appearance } from './appearance.js';

/** A body spec before its number of particles is known. */
export interface BodyTemplate extends Omit<BodySpec, 'restShape'> {
  appearance: Appearance;
}

/** The gap between anchored images or tiles, as a fraction of their size. */
export const SPACING = 0.1;

/** A template of size 1 whose frame is its silhouette plus `spacing`. */
export function templateFor(key: string, appearance: Appearance, spacing: number): BodyTemplate {
  const right = (appearance.silhouette.width + spacing) / 2;
  const bottom = (appearance.silhouette.height + spacing) / 2;
  const frame = { left: -right, top: -bottom, right, bottom };
  return { key, appearance, side: 1, center: [0, 0], frame };
}

type Made = Appearance | undefined;

/** Keeps the appearance of each source for as long as it is in use. */
export class AppearanceCache {
  private readonly entries = new Map<unknown, { variant: unknown[]; appearance: Made }>();
  private readonly used = new Set<unknown>();

  /** Calls `make`, with the source's last appearance, if any part of `variant` has changed. */
  async get(
    source: unknown,
    variant: unknown[],
    make: (last: Made) => Made | Promise<Made>,
  ): Promise<Made> {
    this.used.add(source);
    const known = this.entries.get(source);
    if (known?.variant.every((part, i) => part === variant[i])) return known.appearance;
    known?.appearance?.dispose();
    await yieldIfNeeded();
    const appearance = await make(known?.appearance);
    this.entries.set(source, { variant, appearance });
    return appearance;
  }

  /** Frees those that have not been asked for since the last call. */
  sweep(): void {
    for (const [source, { appearance }] of this.entries)
      if (!this.used.has(source) && this.entries.delete(source)) appearance?.dispose();
    this.used.clear();
  }

  dispose(): void {
    this.used.clear();
    this.sweep();
  }
}
