import type { TagCalls, TagMessage, TagUpdate } from '../bridge/messages.js';
import type { KeyInput, PointerInput, SharedReport, Thread } from '../bridge/protocol.js';
import { errorMessage } from '../bridge/error-message.js';
import { yieldIfNeeded } from '../bridge/yield.js';
import { StepClock } from './clock.js';
import type { EffectModule } from './effect.js';
import type { Scheduler } from './scheduler.js';
import { Surface } from './surface.js';
import { TagPlayer } from './tag-player.js';
import { TagState } from './tag-state.js';

/** A hidden tab has no animation frames to wait for. */
const LONGEST_COMMIT_MS = 250;

/**
 * A worker sends its canvases to the page at the end of an animation frame. On the page thread that
 * can take one frame more.
 */
function committed(thread: Thread): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_COMMIT_MS);
    const afterFrames = (count: number): void => {
      if (count > 0) return void requestAnimationFrame(() => afterFrames(count - 1));
      clearTimeout(timer);
      setTimeout(resolve);
    };
    afterFrames(thread === 'worker' ? 1 : 2);
  });
}

export interface TagSurroundings {
  scheduler: Scheduler;
  thread: Thread;
  send: (message: TagMessage) => void;
}

/** One tag on the stage: it answers the page's calls, one after another. */
export class Tag implements TagCalls {
  private readonly state: TagState;
  private readonly surface: Surface;
  private module?: EffectModule;
  private begunPlayer?: TagPlayer;
  private queue: Promise<unknown>;
  private isClosed = false;

  constructor(
    module: Promise<EffectModule>,
    canvas: OffscreenCanvas,
    private readonly stage: TagSurroundings,
  ) {
    this.state = new TagState(stage.send, () => this.begunPlayer?.redraw());
    this.surface = new Surface(canvas);
    canvas.addEventListener('contextrestored', () => this.redrawAll());
    this.queue = module.then(
      (loaded) => (this.module = loaded),
      (error: unknown) => this.fail(error),
    );
  }

  private get player(): TagPlayer {
    if (!this.begunPlayer) throw new Error('the tag has not begun');
    return this.begunPlayer;
  }

  call(method: keyof TagCalls, args: unknown[], replyTo?: number): void {
    const result = this.queue.then(async () => {
      await (method === 'update' ? this.begunPlayer?.work : this.settle());
      if (this.isClosed) return {};
      const value = (this[method] as (...args: unknown[]) => unknown)(...args);
      // A command may take seconds, as a jump does, and later calls must not wait for it.
      return { value: method === 'command' ? value : await value };
    });
    this.queue = result.then(
      () => this.wake(),
      () => undefined,
    );
    const reply = async (): Promise<void> => {
      const value = await (await result).value;
      if (replyTo !== undefined) this.stage.send({ type: 'reply', replyTo, value });
    };
    reply().catch((error: unknown) => {
      if (replyTo === undefined || method === 'begin') this.fail(error);
      else this.stage.send({ type: 'reply', replyTo, error: errorMessage(error) });
    });
  }

  update(update: TagUpdate): void {
    this.state.merge(update);
    if (update.visible !== undefined) this.begunPlayer?.suspend();
  }

  async begin(): Promise<void> {
    if (!this.module) return;
    const effect = this.module.createEffect(this.state);
    this.state.clock = new StepClock(effect.stepSeconds);
    this.begunPlayer = new TagPlayer(effect, this.state, this.surface, this);
    await this.settle();
    if (this.isClosed) return;
    this.stage.scheduler.performers.add(this.player);
    await this.drawStill();
  }

  pointer(input: PointerInput): void {
    this.player.effect.pointer?.(input);
  }

  key(input: KeyInput): void {
    this.player.effect.key?.(input);
  }

  command(name: string, args: unknown[]): unknown {
    const commands = this.player.effect.commands as Record<string, (...args: unknown[]) => unknown>;
    return commands[name](...args);
  }

  reset(): void {
    this.state.clock.reset();
    this.player.effect.reset();
    this.redrawAll();
  }

  async advance(seconds: number): Promise<void> {
    const { player, state } = this;
    const run = async (): Promise<void> => {
      state.scroll.arrive();
      for (let due = player.elapse(seconds), taken = 1; due > 0 && !this.isClosed; taken++) {
        due = player.step(due);
        if (taken % 4 === 0) await yieldIfNeeded();
      }
    };
    player.holdDuring(run());
    await player.work;
    await this.drawStill();
    await committed(this.stage.thread);
  }

  inspect(): SharedReport {
    const { effect, frames, pixelRatio } = this.player;
    return {
      ...effect.inspect(),
      time: this.state.time,
      frames,
      pixelRatio,
      thread: this.stage.thread,
    };
  }

  async toBlob(options?: ImageEncodeOptions): Promise<Blob> {
    await this.drawStill();
    return this.surface.canvas.convertToBlob(options);
  }

  wake(): void {
    if (this.begunPlayer && !this.isClosed) this.stage.scheduler.wake(this.begunPlayer);
  }

  fail(error: unknown): void {
    if (!this.isClosed) this.stage.send({ type: 'failure', reason: errorMessage(error) });
    this.close();
  }

  close(): void {
    const player = this.begunPlayer;
    if (this.isClosed) return;
    this.isClosed = true;
    if (!player) return;
    this.stage.scheduler.remove(player);
    // Work in progress may still create what must be freed.
    void Promise.resolve(player.work).then(() => player.effect.dispose());
  }

  private redrawAll(): void {
    this.begunPlayer?.spoil();
    this.begunPlayer?.redraw();
  }

  private async drawStill(): Promise<void> {
    if (!this.isClosed) await this.stage.scheduler.drawStill(this.player);
  }

  private async settle(): Promise<void> {
    const player = this.begunPlayer;
    while (player && !this.isClosed && (player.work ?? this.state.hasChanges)) {
      if (player.work) await player.work;
      else player.applyChanges();
    }
  }
}
