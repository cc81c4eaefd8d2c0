// The stage's entry. It is tiny, so that the stage and the first effects are fetched side by side.
import { effects } from 'fx:effects';
import type { StageGreeting, StageRequest } from './bridge/messages.js';

export function serve(request: StageRequest): void {
  // A failure here is reported when a tag asks for the effect.
  void Promise.allSettled(request.effects.map((name) => effects[name]()));
  import('./stage/stage.js')
    .then(({ openStage }) => openStage(request, (name) => effects[name]()))
    .catch((error: unknown) => {
      request.port.postMessage({ status: 'failed', reason: String(error) } satisfies StageGreeting);
    });
}

if ('WorkerGlobalScope' in globalThis) {
  self.onmessage = (event: MessageEvent<StageRequest>) => serve(event.data);
  self.postMessage('listening');
}
