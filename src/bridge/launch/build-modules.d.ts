// Modules that the plugins in tools/build supply.

declare module 'fx:launcher' {
  export const launcher: import('./launcher.js').Launcher;
}

declare module 'fx:stage-file' {
  /** The worker's URL, relative to the file that holds the launcher. */
  export const workerFile: string;
  /** For each effect, the files that the worker imports for its first frame. */
  export const effectFiles: Record<string, string[]>;
  /** That file's text, which calls `importChunk(fileName)` in place of `import()`. */
  export const entrySource: string;
}

declare module 'fx:lazy-files/*' {
  /** The stage's files for each of an effect's lazy modules, by its path in the effect's folder. */
  const files: Record<string, string[]>;
  export default files;
}

declare module 'fx:stage-sources' {
  export const entrySource: string;
  export const effectFiles: Record<string, string[]>;
  export const chunks: Record<
    string,
    { imports: string[]; load: () => Promise<{ default: string }> }
  >;
  export const loadStage: () => Promise<import('./launcher.js').StageModule>;
}

declare module 'fx:stage-function' {
  export const runStage: () => import('./launcher.js').StageModule;
}
