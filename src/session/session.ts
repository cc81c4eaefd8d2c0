import type { ReactiveElement } from 'lit';
import type { Connection, ConnectionListener } from '../bridge/connection.js';
import type { CanvasTile, TagCalls, TagMessage, TagUpdate } from '../bridge/messages.js';
import type {
  CommandArguments,
  CommandResult,
  Protocol,
  Values,
  View,
} from '../bridge/protocol.js';
import { errorMessage } from '../bridge/error-message.js';
import type { CssFont } from '../content/font.js';
import type { CustomStates } from '../element/custom-states.js';
import type { TagError } from '../element/error-reporter.js';
import type { Rgba } from '../params/param.js';
import { ContentLoader } from './content-loader.js';
import type { Driver, DriverHost, DriverModule } from './driver.js';
import { ElementQuery } from './element-query.js';
import { listenForKeys } from './key-input.js';
import { PointerSource } from './pointer-input.js';
import { RpcClient } from './rpc-client.js';
import type { SessionOwner } from './session-owner.js';
import { SettingsSync } from './settings-sync.js';
import { StageErrors } from './stage-errors.js';
import { StyleProbe } from './style-probe.js';
import { TagCanvas } from './tag-canvas.js';
import { ViewTracker } from './view-tracker.js';

const MIN_TEXTURE_SIZE = 32;
const MAX_TEXTURE_SIZE = 4096;

interface SessionListener {
  firstFrame(): void;
  /** There is no reason when the whole worker was lost. */
  failed(reason?: string): void;
}

/** One run of a tag on the stage: it sends the page's changes and input there. */
export class Session<P extends Protocol> implements DriverHost<P>, ConnectionListener {
  readonly element: HTMLElement & Values<P>;
  readonly root: ShadowRoot;
  readonly states: CustomStates;
  readonly box: HTMLElement;
  readonly hud: HTMLElement;
  isLive = false;

  private readonly abort = new AbortController();
  readonly signal = this.abort.signal;
  private canvas: TagCanvas;
  private readonly rpc: RpcClient;
  private readonly probe: StyleProbe;
  private readonly settings: SettingsSync;
  private readonly content: ContentLoader;
  private readonly stageErrors: StageErrors;
  private readonly viewTracker: ViewTracker<P>;
  private readonly pointer: PointerSource;
  private readonly driver: Driver<P>;
  private readonly scrollTarget = new ElementQuery(this, 'scrollTarget', {
    firstOnly: true,
    ignoresScroll: true,
  });
  private sequence = 0;
  private lastWorkerError?: string;

  constructor(
    private readonly owner: SessionOwner<P>,
    private readonly connection: Connection,
    driverModule: DriverModule<P>,
    private readonly listener: SessionListener,
  ) {
    const { element, store } = owner;
    this.element = element as ReactiveElement & Values<P>;
    this.root = element.renderRoot as ShadowRoot;
    this.states = owner.states;
    this.box = owner.box;
    this.hud = this.root.querySelector('[part=hud]') as HTMLElement;
    this.canvas = new TagCanvas(this.box);
    this.rpc = new RpcClient(
      connection.open(owner.definition.name, this.canvas.element, this),
      () => connection.watchdog?.start(),
      (message) => this.receive(message),
    );
    this.probe = new StyleProbe(this.root, this.signal, () => {
      this.settings.colorsAreStale = true;
      this.refresh();
    });
    this.settings = new SettingsSync(store, this.probe);
    this.content = new ContentLoader({
      deliver: (name, data, isNew) => {
        // That job only keeps watch. `sync()` has already measured the scrolling again.
        if (name === 'scrollTarget') return;
        this.sendUpdate({ content: { [name]: data } });
        if (isNew) this.stageErrors.contentChanged(name, this.sequence);
      },
      errorsChanged: () => this.refresh(),
    });
    this.stageErrors = new StageErrors(this.content);
    this.viewTracker = new ViewTracker(owner, this.probe, (update) => this.sendUpdate(update));
    this.driver = driverModule.createDriver(this);
    this.pointer = this.listenForInput();
  }

  get errors(): TagError[] {
    const { values } = this.owner.store;
    return [this.settings, this.content, this.stageErrors]
      .flatMap(({ errors }) => errors)
      .map((error) => ({ ...error, value: error.value ?? values[error.property ?? ''] }));
  }

  get values(): Values<P> {
    return this.owner.store.values as Values<P>;
  }

  get view(): View {
    return this.viewTracker.view;
  }

  get isVisible(): boolean {
    return this.viewTracker.isVisible;
  }

  get font(): CssFont {
    return this.probe.font;
  }

  isSet(property: string): boolean {
    return this.owner.store.isSet(property);
  }

  colorsOf(property: string): readonly Rgba[] {
    return this.settings.colorsOf(property);
  }

  /** The tag must be in the document, where its settings can be resolved. */
  begin(): void {
    this.drawFirstFrame().catch((error: unknown) => {
      if (!this.signal.aborted) this.listener.failed(errorMessage(error));
    });
  }

  refresh(): void {
    this.owner.element.requestUpdate();
  }

  scrollToProgress(progress: number): void {
    this.viewTracker.scrollToProgress(progress);
  }

  retry(property: string): void {
    this.content.retry(property);
  }

  workerLost(): void {
    this.listener.failed();
  }

  /** Nothing tells which tag caused it. One that waits for a reply might wait for ever, so it restarts. */
  workerThrew(message: string): void {
    if (this.rpc.hasPendingCalls) this.listener.failed(message);
    else if (message !== this.lastWorkerError)
      this.owner.errorReporter.warn(`error in the worker: ${message}`);
    this.lastWorkerError = message;
  }

  sendTiles(tiles: CanvasTile[]): void {
    this.rpc.sendTiles(tiles, ++this.sequence);
  }

  textureSizeFor(shownLength: number): number {
    const pixels = Math.max(MIN_TEXTURE_SIZE, shownLength * this.view.pixelRatio);
    return Math.min(MAX_TEXTURE_SIZE, 2 ** Math.ceil(Math.log2(pixels)));
  }

  opacityAt(x: number, y: number): number {
    return this.canvas.opacityAt(x, y, this.view);
  }

  command<Name extends keyof P['commands'] & string>(
    name: Name,
    ...args: CommandArguments<P, Name>
  ): Promise<CommandResult<P, Name> | undefined> {
    return this.rpc.call('command', [name, args]).catch(() => undefined) as Promise<
      CommandResult<P, Name> | undefined
    >;
  }

  /** Calls the stage once it has every earlier change, and the content that those asked for. */
  async call(method: keyof TagCalls, args: unknown[]): Promise<unknown> {
    this.owner.viewport.measure();
    this.settings.colorsAreStale = true;
    this.sync();
    // Even a wait for nothing would let later changes overtake the call.
    if (!this.content.isSettled) await this.content.settled();
    return this.rpc.call(method, args);
  }

  sync(): void {
    if (this.signal.aborted) return;
    const { viewTracker, driver } = this;
    const update: TagUpdate = {};
    // Outside the document there are no styles to resolve.
    if (this.element.isConnected) {
      const settings = this.settings.takeChanges();
      if (settings) update.settings = settings;
      viewTracker.measureView(() => driver.bleed?.() ?? 0);
      const scrollTarget = this.scrollTarget.job(viewTracker.scrollTarget, () => undefined);
      this.content.sync({ ...driver.content?.(), scrollTarget });
    }
    Object.assign(update, viewTracker.takeChanges(this.isLive, driver.scrollLine?.()));
    if (update.view) this.canvas.setBleed(update.view.bleed);
    if (Object.keys(update).length) this.sendUpdate(update);
    this.pointer.listen(this.isLive && viewTracker.isVisible ? this.values.pointer : 'none');
    this.pointer.followOutside(driver.followsMouse?.() ?? false);
    driver.update?.();
  }

  close(reason: string): void {
    this.abort.abort();
    this.content.cancel();
    this.viewTracker.stop();
    this.rpc.close(reason);
    this.connection.close(this);
    this.hud.replaceChildren();
  }

  private sendUpdate(update: TagUpdate): void {
    this.rpc.send('update', update, ++this.sequence);
    this.stageErrors.settingsChanged(Object.keys(update.settings ?? {}), this.sequence);
  }

  private receive(message: Exclude<TagMessage, { type: 'reply' }>): void {
    if (message.type === 'failure') return this.listener.failed(message.reason);
    if (message.type === 'needs-canvas') return this.replaceCanvas();
    if (message.type === 'notification') {
      const name = message.name as keyof P['notifications'];
      return this.driver.notifications?.[name](message.detail as never);
    }
    this.stageErrors.receive(message);
    this.refresh();
  }

  private replaceCanvas(): void {
    const canvas = (this.canvas = new TagCanvas(this.box));
    canvas.setBleed(this.view.bleed);
    this.rpc.sendCanvas(canvas.element.transferControlToOffscreen());
    void canvas.firstFrameShown(() => this.isVisible).then(() => canvas.removeOlderCanvases());
  }

  private async drawFirstFrame(): Promise<void> {
    await this.call('begin', []);
    await this.canvas.firstFrameShown(() => this.isVisible);
    if (this.signal.aborted) return;
    this.canvas.removeOlderCanvases();
    this.isLive = true;
    this.sync();
    this.listener.firstFrame();
  }

  private listenForInput(): PointerSource {
    const { driver, rpc } = this;
    // A paused tag takes no new input, but must learn when a key or button is released.
    const isActive = (): boolean => this.isLive && !this.values.paused;
    listenForKeys(
      this.box,
      this.signal,
      () => (isActive() && driver.keys?.()) || [],
      (input) => {
        driver.key?.(input);
        rpc.send('key', input);
      },
    );
    return new PointerSource(
      this,
      (input) => {
        if (!isActive() && (input.phase === 'move' || input.phase === 'down')) return;
        input.tap &&= isActive();
        driver.pointer?.(input);
        rpc.send('pointer', input);
      },
      driver.takesTouch && ((x, y) => isActive() && !!driver.takesTouch?.(x, y)),
      (path, x, y) => isActive() && !!driver.takesContentPress?.(path, x, y),
    );
  }
}
