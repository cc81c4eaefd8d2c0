import type { Settings } from '../../../bridge/protocol.js';
import type { CoasterProtocol } from '../messages.js';
import { DEFAULT_WAYPOINTS } from './default-waypoints.js';
import { parseTrackFile } from './parsers/track-file.js';
import { parseWaypoints } from './parsers/waypoints.js';
import { buildRide, type Ride } from './ride.js';
import { createLayout, TrackError, type TrackLayout } from './track-layout.js';

type CoasterSettings = Settings<CoasterProtocol>;
type Source = 'content.file' | 'waypoints';

const METRES_PER_FOOT = 0.3048;

async function layoutFrom(
  source: Source | undefined,
  settings: CoasterSettings,
  file: Blob | undefined,
): Promise<TrackLayout> {
  const closed = settings.circuit === 'auto' ? undefined : settings.circuit === 'closed';
  if (source === 'content.file' && file) {
    const metresPerUnit = settings.srcUnits === 'feet' ? METRES_PER_FOOT : 1;
    return createLayout(await parseTrackFile(await file.text(), metresPerUnit), closed);
  }
  const knots =
    settings.generate && !source
      ? await (await import('./generator/generate.js')).generateKnots(settings.seed)
      : await parseWaypoints(source ? settings.waypoints : DEFAULT_WAYPOINTS);
  return createLayout(knots, closed ?? true);
}

export interface SourceError {
  readonly input: Source;
  readonly reason: string;
}

/** If a source is invalid, falls back to the next: `src`, `waypoints`, `generate`, the default. */
export async function buildRideFromSource(
  settings: CoasterSettings,
  file: Blob | undefined,
): Promise<{ ride: Ride; errors: SourceError[] }> {
  const errors: SourceError[] = [];
  const build = async (source?: Source): Promise<Ride> =>
    buildRide(await layoutFrom(source, settings, file), settings);
  for (const input of ['content.file', 'waypoints'] as const) {
    if (!(input === 'waypoints' ? settings.waypoints.length : file)) continue;
    try {
      return { ride: await build(input), errors };
    } catch (error) {
      if (!(error instanceof TrackError)) throw error;
      errors.push({ input, reason: error.message });
    }
  }
  return { ride: await build(), errors };
}
