import type { coasterParams } from './params.js';

/** What a rider feels, in g. At rest on level track: 1, 0, 0. */
export interface GForce {
  /** Positive presses the rider into the seat. */
  vertical: number;
  /** Positive when the car pushes the rider to the right, as in a flat right turn. */
  lateral: number;
  /** Positive presses the rider into the backrest. */
  longitudinal: number;
}

export interface CoasterReport {
  /** The track's length in metres. */
  length: number;
  /** Whether the track's ends join. */
  closed: boolean;
  /** Metres from the station along this lap. */
  distance: number;
  /** How many laps the train has completed. */
  lap: number;
  /** Metres per second. */
  speed: number;
  /** The point of the track under the train's middle. */
  position: [x: number, y: number, z: number];
  /** The track's up direction at that point, roll included. */
  up: [x: number, y: number, z: number];
  /** What a rider in the train's middle feels. */
  gForce: GForce;
}

/** One lap, in SI units. The arrays of numbers have one entry for each step along the track. */
export interface CoasterProfile {
  /** Metres from the station. */
  distance: number[];
  /** Seconds since the train left the station. */
  time: number[];
  /** The track's y, in metres. */
  height: number[];
  /** Metres per second. */
  speed: number[];
  /** What a rider in the train's middle feels, as one array for each direction. */
  gForce: Record<keyof GForce, number[]>;
  /** The points in use, whatever their source, in a form that the `waypoints` property takes. */
  waypoints: [x: number, y: number, z: number, roll?: number][];
  /** Whether the track's ends join. */
  closed: boolean;
}

export interface Readout {
  speed: number;
  height: number;
  gForce: GForce;
}

export interface Legend {
  quantity: 'speed' | 'g-force' | 'height';
  lowest: number;
  highest: number;
  /** sRGB from 0 to 1, evenly spaced from `lowest` to `highest`. */
  colors: readonly (readonly number[])[];
}

export interface CoasterProtocol {
  params: typeof coasterParams;
  content: { file: Blob };
  commands: { profile(): CoasterProfile };
  notifications: { lap: number; readout: Readout; legend: Legend | null };
  report: CoasterReport;
}
