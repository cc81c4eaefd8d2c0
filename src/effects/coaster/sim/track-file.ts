import { TrackError, type Knot, type Triple } from './layout.js';
import { isJson, readWaypoints } from './waypoints.js';

export async function readTrackFile(
  text: string,
  metresPerUnit: number,
): Promise<Knot[]> {
  if (!text.trim()) throw new TrackError('the file is empty');
  if (!isJson(text)) return (await import('./table.js')).readTable(text, metresPerUnit);
  return (await readWaypoints(text)).map((knot) => ({
    ...knot,
    position: knot.position.map((length) => length * metresPerUnit) as Triple,
  }));
}
