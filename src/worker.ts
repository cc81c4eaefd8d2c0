// The stage's entry. It is tiny, so that the stage and the first effects are fetched in parallel.
import { effects } from 'fx:effects';
import type { FromWorker, Stage, StageCanvas, StageOptions, ToWorker } from './bridge/messages.js';

const getContext = (canvas?: StageCanvas): WebGL2RenderingContext | null =>
  canvas?.getContext('webgl2', { antialias: false, powerPreference: 'low-power' }) ?? null;

/** Resolves to `null` where there is no WebGL. */
export async function startStage(options: StageOptions): Promise<Stage | null> {
  // A failure here is reported when a tag asks for the effect.
  void Promise.allSettled(options.effects.map((name) => effects[name]()));
  const loading = import('./stage/stage.js');
  const atlasContext = (): WebGL2RenderingContext | null =>
    getContext(new OffscreenCanvas(1, 1)) ?? getContext(options.createPageCanvas?.());
  // The first context takes longest, because the browser sets up its GPU, so it is made meanwhile.
  const early = [atlasContext()];
  const createContext = (canvas?: StageCanvas): WebGL2RenderingContext | null =>
    canvas ? getContext(canvas) : (early.pop() ?? atlasContext());
  return (await loading).createStage(options, createContext, (name) => effects[name]());
}

if ('WorkerGlobalScope' in globalThis) {
  const send = (message: FromWorker): void => self.postMessage(message);
  let stage: Stage | null = null;
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === 'open') return stage?.open(data);
    if (data.type === 'ping') return send({ type: 'pong', isBusy: !!stage?.isBusy });
    startStage({ ...data, thread: 'worker' }).then(
      (started) => send({ type: 'started', hasWebGl: !!(stage = started) }),
      (error: unknown) => send({ type: 'failed', reason: String(error) }),
    );
  };
  // The page sees a worker's uncaught exceptions, but not its unhandled rejections.
  self.onunhandledrejection = (event: PromiseRejectionEvent) => {
    event.preventDefault();
    throw event.reason;
  };
  send({ type: 'listening' });
}
