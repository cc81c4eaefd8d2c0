import { runStage } from 'fx:stage-function';
import { workerFromUrl, scriptUrl, type Launcher, type StageModule } from './launcher.js';

let stage: StageModule | undefined;

/** The stage is one closed function: its text starts the worker, and a call is the fallback. */
export const launcher: Launcher = {
  createWorker: () => workerFromUrl(scriptUrl(`(${String(runStage)})()`), 'classic'),
  loadStage: () => Promise.resolve((stage ??= runStage())),
};
