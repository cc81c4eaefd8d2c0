import type { hyperspaceParams } from './params.js';

export interface HyperspaceReport {
  stars: number;
  /** The eased amount of warp, from 0 to 1. */
  warp: number;
}

export interface HyperspaceProtocol {
  params: typeof hyperspaceParams;
  content: object;
  commands: object;
  notices: object;
  report: HyperspaceReport;
}
