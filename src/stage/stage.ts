import type { Stage, StageOptions } from '../bridge/messages.js';
import { AtlasRenderer, type ContextFactory } from './atlas-renderer.js';
import type { EffectModule } from './effect.js';
import { OutputFactory } from './output-factory.js';
import { RpcHandler } from './rpc-handler.js';
import { Scheduler } from './scheduler.js';

/** Creates what draws all of a page's tags, the same way on either thread. `null` without WebGL. */
export function createStage(
  options: StageOptions,
  createContext: ContextFactory,
  loadEffect: (name: string) => Promise<EffectModule>,
): Stage | null {
  const atlas = new AtlasRenderer(createContext);
  if (!atlas.isAvailable) return null;
  const scheduler = new Scheduler(atlas);
  const outputs = new OutputFactory(atlas, createContext, options);
  const { thread } = options;
  const handlers = new Set<RpcHandler>();
  return {
    open({ effect, port, canvas }) {
      const onClose = (): void => void handlers.delete(handler);
      const handler = new RpcHandler(port, loadEffect(effect), canvas, {
        scheduler,
        outputs,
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
