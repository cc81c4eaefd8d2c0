import { TrackError, type Knot, type Vec3 } from '../track-layout.js';
import { isJson, parseWaypoints } from './waypoints.js';

export async function parseTrackFile(text: string, metresPerUnit: number): Promise<Knot[]> {
  if (!text.trim()) throw new TrackError('the file is empty');
  if (!isJson(text)) return (await import('./table.js')).parseTable(text, metresPerUnit);
  return (await parseWaypoints(text)).map((knot) => ({
    ...knot,
    position: knot.position.map((length) => length * metresPerUnit) as Vec3,
  }));
}
