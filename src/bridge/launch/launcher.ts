import type { Stage, StageOptions } from '../messages.js';

export interface StageModule {
  startStage: (options: StageOptions) => Promise<Stage | null>;
}

/** How one build loads the stage. */
export interface Launcher {
  createWorker(): Worker;
  /** For each effect, the stage's files for its first frame. */
  effectFiles?: Record<string, string[]>;
  /** Requests files that the stage will import, before the worker can. */
  preload?(files: readonly string[]): void;
  /** The same stage, for the page thread. */
  loadStage(): Promise<StageModule>;
}

interface ScriptPolicy {
  createScriptURL(url: string): string;
}

interface PolicyScope {
  trustedTypes?: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy };
}

let policy: ScriptPolicy | undefined;

/** Only the library's own URLs come here, so the Trusted Types policy lets them all pass. */
export function workerFromUrl(url: string, type: WorkerType): Worker {
  policy ??= (globalThis as PolicyScope).trustedTypes?.createPolicy('fx-elements', {
    createScriptURL: (own) => own,
  });
  return new Worker(policy?.createScriptURL(url) ?? url, { type, name: 'fx-elements' });
}

export function scriptUrl(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
}
