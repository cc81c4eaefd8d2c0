import type { FromStage, StageGreeting, StageRequest, ToStage } from '../bridge/messages.js';
import type { EffectModule } from './effect.js';
import { Painter } from './painter.js';
import { Scheduler } from './scheduler.js';
import { Tag, type TagSurroundings } from './tag.js';
import { WorkerLife } from './worker-life.js';

/** Serves the page's tags over `port`, the same way on either thread. */
export async function openStage(
  { port, thread, canvases, createPageCanvas }: StageRequest,
  loadEffect: (name: string) => Promise<EffectModule>,
): Promise<void> {
  const greet = (greeting: StageGreeting): void => port.postMessage(greeting);
  const life = thread === 'worker' ? new WorkerLife() : undefined;
  const painter = new Painter(createPageCanvas);
  if (!painter.isAvailable) return greet({ status: 'no-webgl' });

  const scheduler = new Scheduler(painter);
  const tags = new Map<number, Tag>();
  port.onmessage = ({ data: message }: MessageEvent<ToStage>) => {
    const { tag } = message;
    if (message.type === 'open') {
      const send: TagSurroundings['send'] = (reply) =>
        port.postMessage({ ...reply, tag } satisfies FromStage);
      const canvas = message.canvas ?? canvases?.get(tag);
      canvases?.delete(tag);
      if (canvas)
        tags.set(tag, new Tag(loadEffect(message.effect), canvas, { scheduler, thread, send }));
    } else if (message.type === 'call') {
      tags.get(tag)?.call(message.method, message.args, message.replyTo);
    } else {
      tags.get(tag)?.close();
      tags.delete(tag);
    }
    life?.setTagCount(tags.size);
  };
  life?.setTagCount(0);
  greet({ status: 'ready', lock: await life?.lock });
}
