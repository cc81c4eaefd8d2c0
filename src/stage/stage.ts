import type { Stage, StageOptions } from '../bridge/messages.js';
import { AtlasRenderer } from './atlas-renderer.js';
import type { EffectModule } from './effect.js';
import { RpcHandler } from './rpc-handler.js';
import { Scheduler } from './scheduler.js';

/** Creates what draws all of a page's tags, the same way on either thread. `null` without WebGL. */
export function createStage(
  { thread, createPageCanvas }: StageOptions,
  loadEffect: (name: string) => Promise<EffectModule>,
): Stage | null {
  const atlas = new AtlasRenderer(createPageCanvas);
  if (!atlas.isAvailable) return null;
  const scheduler = new Scheduler(atlas);
  const handlers = new Set<RpcHandler>();
  return {
    open({ effect, port, canvas }) {
      const onClose = (): void => void handlers.delete(handler);
      const handler = new RpcHandler(port, loadEffect(effect), canvas, {
        scheduler,
        thread,
        onClose,
      });
      handlers.add(handler);
    },
    get isBusy() {
      return scheduler.isLooping || [...handlers].some(({ pendingCalls }) => pendingCalls > 0);
    },
  };
}
