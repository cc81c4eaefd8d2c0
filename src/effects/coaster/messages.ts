import type { DecodedImage } from '../../bridge/protocol.js';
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
  /** The place of each stop and sign, in document order. */
  story: StoryPlace[];
}

export interface StoryPlace {
  /** The element's slot. */
  kind: 'stop' | 'sign';
  /** The fraction of the lap, as `data-at` takes it. */
  at: number;
  /** The value of `progress` at which the train is there. */
  progress: number;
}

export interface StoryItem {
  kind: StoryPlace['kind'];
  at?: number;
  dwellSeconds: number;
}

/** How far the picture moves right and up to make room for a stop, in half widths and heights. */
export type LensShift = readonly [x: number, y: number];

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
  content: {
    file: Blob;
    logo: DecodedImage;
    story: StoryItem[];
    lensShifts: LensShift[];
    /** These two jobs only load code or report an error. */
    storyCode: undefined;
    storyError: undefined;
    [sign: `sign${number}`]: ImageBitmap | undefined;
  };
  commands: {
    profile(): CoasterProfile;
    /**
     * Holds the train at a stop or sign, or releases it for -1. If `isScrolled` and the page does
     * scroll, it only returns the progress to scroll to.
     */
    goTo(index: number, isScrolled: boolean): number | undefined;
  };
  notifications: {
    lap: number;
    readout: Readout;
    legend: Legend | null;
    /** The index of the stop to show, or -1. */
    stop: number;
    pass: { index: number; forward: boolean };
  };
  report: CoasterReport;
}
