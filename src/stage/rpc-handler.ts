import { errorMessage } from '../bridge/error-message.js';
import type {
  RecordingRequest,
  StageCanvas,
  TagCalls,
  TagMessage,
  TagRequest,
  TagUpdate,
} from '../bridge/messages.js';
import type { KeyInput, PointerInput, SharedReport, Thread } from '../bridge/protocol.js';
import { EffectHost } from './effect-host.js';
import { EffectInstance } from './effect-instance.js';
import type { EffectModule } from './effect.js';
import type { Output, OutputFactory } from './output-factory.js';
import type { Scheduler } from './scheduler.js';
import type { Recorder } from './video/recorder.js';

/** A tag that is out of view checks new values once they have stopped changing for this long. */
const HIDDEN_DEBOUNCE_MS = 100;
/** A tag that is out of view may be in a hidden tab or frame, which gets no animation frames. */
const HIDDEN_COMMIT_TIMEOUT_MS = 250;
const VISIBLE_COMMIT_TIMEOUT_MS = 5000;

/** A worker sends its canvases to the page at the end of an animation frame. */
function canvasesCommitted(timeoutMs: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, timeoutMs);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });
}

interface StageParts {
  scheduler: Scheduler;
  outputs: OutputFactory;
  thread: Thread;
  onClose(): void;
}

/** Answers the calls on one tag's port, in order. Whatever they throw affects only that tag. */
export class RpcHandler implements TagCalls {
  pendingCalls = 0;
  private readonly host: EffectHost;
  private module?: EffectModule;
  private created?: EffectInstance;
  private queue: Promise<unknown>;
  private hiddenTimer?: ReturnType<typeof setTimeout>;
  private canvasRequest?: { resolve(canvas: StageCanvas): void; reject(): void };
  private recorder?: Recorder;
  private isClosed = false;

  constructor(
    private readonly port: MessagePort,
    module: Promise<EffectModule>,
    private readonly canvas: StageCanvas,
    private readonly stage: StageParts,
  ) {
    this.host = new EffectHost(
      (message) => this.send(message),
      () => this.created?.requestRedraw(),
    );
    this.queue = module.then(
      (loaded) => (this.module = loaded),
      (error: unknown) => this.fail(error),
    );
    port.onmessage = ({ data }: MessageEvent<TagRequest>) => {
      if (data.type === 'call') this.enqueue(data.method, data.args, data.id);
      else if (data.type === 'canvas') this.canvasRequest?.resolve(data.canvas);
      else this.close();
    };
    port.onmessageerror = () => this.fail('a message from the page could not be read');
  }

  private get instance(): EffectInstance {
    if (!this.created) throw new Error('the tag has not begun');
    return this.created;
  }

  update(update: TagUpdate, sequence: number): void {
    this.host.mergeDeferredProgress();
    if (this.created?.isAnimatedByPage && this.host.deferProgress(update)) return;
    this.host.merge(update, sequence);
    if (update.visible !== undefined) this.created?.skipElapsedTime();
    // Applied now, because a tag skips a frame in which an asynchronous rebuild starts.
    if (this.created?.isAnimatedByPage && this.host.visible && this.host.hasChangedInputs)
      this.created.applyChanges();
    // No frame will apply these changes, but the page must still learn whether they are valid.
    if (!this.created || this.host.visible || !this.host.hasChangedInputs) return;
    clearTimeout(this.hiddenTimer);
    this.hiddenTimer = setTimeout(() => this.enqueue('inspect', []), HIDDEN_DEBOUNCE_MS);
  }

  async begin(): Promise<void> {
    if (!this.module) return;
    const { host } = this;
    const effect = this.module.createEffect(host);
    // The debug overlay needs a 2D context, and tiles are drawn in the atlas.
    const output = this.stage.outputs.create(
      this.canvas,
      host.settings.debug || host.tiles.length ? undefined : host.view,
    );
    this.created = new EffectInstance(effect, host, output, this);
    await this.applyChanges();
    if (this.isClosed) return;
    this.stage.scheduler.instances.add(this.instance);
    await this.drawStill(true);
  }

  pointer(input: PointerInput): void {
    this.instance.effect.pointer?.(input);
  }

  key(input: KeyInput): void {
    this.instance.effect.key?.(input);
  }

  command(name: string, args: unknown[]): unknown {
    const { commands } = this.instance.effect;
    return (commands as Record<string, (...args: unknown[]) => unknown>)[name](...args);
  }

  reset(): void {
    this.instance.reset();
  }

  async advance(seconds: number): Promise<void> {
    await this.instance.advance(seconds);
    await this.drawStill();
    if (this.stage.thread === 'main') return;
    await canvasesCommitted(
      this.host.visible ? VISIBLE_COMMIT_TIMEOUT_MS : HIDDEN_COMMIT_TIMEOUT_MS,
    );
  }

  inspect(): SharedReport {
    const { effect, renderer } = this.instance;
    return {
      ...effect.inspect(),
      time: this.host.time,
      frames: renderer.frames,
      pixelRatio: renderer.lastFrame?.pixelRatio ?? 0,
      quality: renderer.lastFrame?.quality ?? 'high',
      thread: this.stage.thread,
      output: renderer.output.kind,
    };
  }

  async toBlob(options?: ImageEncodeOptions): Promise<Blob> {
    const { instance } = this;
    instance.ignoresTiles = true;
    await this.drawStill();
    instance.ignoresTiles = false;
    if (this.host.tiles.length) instance.requestFullRedraw();
    return instance.renderer.output.toBlob(options);
  }

  createTileOutput(canvas: StageCanvas): Output {
    return this.stage.outputs.create(canvas);
  }

  async startRecording(request: RecordingRequest): Promise<void> {
    const { instance } = this;
    instance.ignoresTiles = true;
    const { Recorder } = await import('./video/recorder.js');
    const source = {
      loopSeconds: instance.loopSeconds,
      bleed: this.host.view.bleed,
      advance: (seconds: number) => instance.advance(seconds),
      draw: async () => {
        await this.drawStill();
        const { output, lastFrame } = instance.renderer;
        return { canvas: output.canvas as OffscreenCanvas, pixelRatio: lastFrame?.pixelRatio ?? 1 };
      },
    };
    this.recorder = await Recorder.start(source, request);
    if (this.isClosed) this.recorder.dispose();
  }

  recordFrames(durationMs: number): Promise<number> {
    return (this.recorder as Recorder).recordFor(durationMs);
  }

  finishRecording(): Promise<Blob> {
    return (this.recorder as Recorder).finish();
  }

  async createAtlasOutput(): Promise<Output> {
    this.send({ type: 'needs-canvas' });
    const canvas = await new Promise<StageCanvas>((resolve, reject) => {
      this.canvasRequest = { resolve, reject };
    });
    return this.stage.outputs.create(canvas);
  }

  wake(): void {
    if (this.created && !this.isClosed) this.stage.scheduler.wake(this.created);
  }

  fail(error: unknown): void {
    this.send({ type: 'failure', reason: errorMessage(error) });
    this.close();
  }

  private send(message: TagMessage): void {
    if (!this.isClosed) this.port.postMessage(message);
  }

  private enqueue(method: keyof TagCalls, args: unknown[], id?: number): void {
    const started = this.queue.then(async () => {
      await (method === 'update' ? this.finishWork() : this.applyChanges());
      if (this.isClosed) return {};
      const value = (this[method] as (...args: unknown[]) => unknown)(...args);
      // A command may take seconds, as a jump does, and later calls must not wait for it.
      return { value: method === 'command' ? value : await value };
    });
    this.queue = started.then(() => this.wake()).catch(() => undefined);
    const reply = async (): Promise<void> => {
      const value = await (await started).value;
      if (id !== undefined) this.send({ type: 'reply', id, value });
    };
    this.pendingCalls++;
    void reply()
      .catch((error: unknown) => {
        if (id === undefined || method === 'begin') this.fail(error);
        else this.send({ type: 'reply', id, error: errorMessage(error) });
      })
      .then(() => this.pendingCalls--);
  }

  private close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.hiddenTimer);
    this.canvasRequest?.reject();
    this.recorder?.dispose();
    this.port.onmessage = this.port.onmessageerror = null;
    this.port.close();
    this.stage.onClose();
    if (!this.created) return;
    this.stage.scheduler.remove(this.created);
    void this.created.dispose();
  }

  private async drawStill(isAnimationFrame = false): Promise<void> {
    if (!this.isClosed) await this.stage.scheduler.drawStill(this.instance, isAnimationFrame);
  }

  /** The result is drawn before the next update, or a tag that keeps changing might never show one. */
  private async finishWork(): Promise<void> {
    if (!this.created?.pendingWork) return;
    await this.created.pendingWork;
    if (this.host.visible && !this.host.hasChanges) await this.drawStill(true);
  }

  private async applyChanges(): Promise<void> {
    const instance = this.created;
    this.host.mergeDeferredProgress();
    while (instance && !this.isClosed && (instance.pendingWork ?? this.host.hasChanges)) {
      if (instance.pendingWork) await instance.pendingWork;
      else instance.applyChanges();
    }
  }
}
