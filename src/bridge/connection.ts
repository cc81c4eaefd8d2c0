import type { FromStage, TagMessage, ToStage } from './messages.js';
import { startStage, type RunningStage } from './start-stage.js';

export interface TagListener {
  receive(message: TagMessage): void;
  /** The worker is gone, and the tag's state and canvas with it. */
  lost(): void;
}

/** A browser takes some milliseconds to send the request for a new worker's script. */
const HEAD_START_MS = 15;

let current: Connection | undefined;

/** The page's one line to the stage. It takes messages at once, and holds them until the stage runs. */
export class Connection {
  /** Effects to fetch beside the stage. */
  readonly wantedEffects = new Set<string>();
  /** Resolves to false where there is no WebGL, and rejects when the stage cannot be loaded. */
  readonly canDraw = this.start();
  /** Other files wait for this, so that the worker's, which leads to most bytes, is first in line. */
  readonly headStart = new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  private readonly listeners = new Map<number, TagListener>();
  private stage?: RunningStage | null;
  private readonly held: ToStage[] = [];
  private lastTag = 0;

  /** Returns the number that stands for the tag in messages. */
  open(effect: string, canvas: OffscreenCanvas, listener: TagListener): number {
    const tag = ++this.lastTag;
    this.listeners.set(tag, listener);
    this.send({ type: 'open', tag, effect, canvas });
    return tag;
  }

  close(tag: number): void {
    this.listeners.delete(tag);
    this.send({ type: 'close', tag });
  }

  send(message: ToStage): void {
    if (this.stage === undefined) this.held.push(message);
    if (!this.stage) return;
    const { port, canvases } = this.stage;
    if (message.type !== 'open' || !message.canvas) return port.postMessage(message);
    if (!canvases) return port.postMessage(message, [message.canvas]);
    canvases.set(message.tag, message.canvas);
    port.postMessage({ ...message, canvas: undefined });
  }

  private async start(): Promise<boolean> {
    const stage = (this.stage = await startStage(this.wantedEffects));
    for (const message of this.held.splice(0)) this.send(message);
    if (!stage) return false;
    stage.port.onmessage = ({ data }: MessageEvent<FromStage>) =>
      this.listeners.get(data.tag)?.receive(data);
    void stage.death?.then(() => {
      current = undefined;
      for (const listener of [...this.listeners.values()]) listener.lost();
    });
    return true;
  }
}

/** Starts the stage if need be. */
export function connect(effect: string): Connection {
  if (!current) (current = new Connection()).canDraw.catch(() => (current = undefined));
  current.wantedEffects.add(effect);
  return current;
}
