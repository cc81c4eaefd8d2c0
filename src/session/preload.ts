import { launcher } from 'fx:launcher';

// Lazy modules load one another in turn, and each step would cost the first frame a round trip.
// Whatever needs a module reports a failure to load it.

/**
 * Requests the stage's lazy modules that are marked in `wanted`, by their path in the effect's
 * folder. `files` is the effect's `fx:lazy-files/<name>`.
 */
export function preloadStage(
  files: Record<string, string[]>,
  wanted: Record<string, unknown>,
): void {
  for (const [path, isWanted] of Object.entries(wanted))
    if (isWanted) launcher.preload?.(files[path]);
}

export function preloadTracker(): void {
  void Promise.allSettled([import('../tracking/element-tracker.js')]);
}

export function preloadPainter(): void {
  void Promise.allSettled([
    import('../paint/element-painter.js'),
    import('../paint/paint-element.js'),
    import('../content/image.js'),
    import('../content/file.js'),
  ]);
}
