import { TrackError, type Knot, type Pause, type Triple } from './layout.js';
import { isJson, readWaypoints } from './waypoints.js';

export async function readTrackFile(
  text: string,
  metresPerUnit: number,
  pause: Pause,
): Promise<Knot[]> {
  if (!text.trim()) throw new TrackError('the file is empty');
  if (!isJson(text)) return (await import('./table.js')).readTable(text, metresPerUnit, pause);
  return (await readWaypoints(text, pause)).map((knot) => ({
    ...knot,
    position: knot.position.map((length) => length * metresPerUnit) as Triple,
  }));
}
