import { effectFiles, entrySource, workerFile } from 'fx:stage-file';
import { workerFromUrl, scriptUrl, type Launcher, type StageModule } from './launcher.js';

const workerUrl = (): URL => new URL(workerFile, import.meta.url);

const preloaded = new Set<string>();

/** The stage is a set of files beside the entry. */
export const launcher: Launcher = {
  createWorker() {
    const { href, origin } = workerUrl();
    // A worker's own script must share the page's origin; the modules that it imports need not.
    const relay = `self.importChunk=name=>import(new URL(name,${JSON.stringify(href)}));${entrySource}`;
    return workerFromUrl(origin === self.origin ? href : scriptUrl(relay), 'module');
  },
  effectFiles,
  // The worker then finds them in the HTTP cache, one round trip sooner.
  preload(files) {
    for (const file of files) {
      if (preloaded.has(file)) continue;
      preloaded.add(file);
      const link = document.createElement('link');
      link.rel = 'modulepreload';
      link.href = new URL(file, workerUrl()).href;
      // Not sooner, because a browser may cancel the request of a link that is removed.
      link.onload = link.onerror = () => link.remove();
      document.head.append(link);
    }
  },
  loadStage: () => import(workerUrl().href) as Promise<StageModule>,
};
