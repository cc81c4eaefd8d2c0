import type { ReactiveElement } from 'lit';
import type { Connection } from '../bridge/connection.js';
import type { TagCalls, TagUpdate } from '../bridge/messages.js';
import type {
  CommandArguments,
  CommandResult,
  Protocol,
  Values,
  View,
} from '../bridge/protocol.js';
import { errorMessage } from '../bridge/error-message.js';
import type { CssFont } from '../content/font.js';
import type { Definition } from '../element/definition.js';
import type { ParameterStore } from '../element/parameter-store.js';
import type { Problems } from '../element/problems.js';
import type { Viewport } from '../element/viewport.js';
import type { Rgba } from '../params/param.js';
import { ContentLoader } from './content-loader.js';
import type { Driver, DriverHost, DriverModule } from './driver.js';
import { findNear } from './find-near.js';
import { listenForKeys } from './key-input.js';
import { Link } from './link.js';
import { PointerSource } from './pointer-input.js';
import { Refusals } from './refusals.js';
import { SettingsFeed } from './settings-feed.js';
import { StyleProbe } from './style-probe.js';
import { TagCanvas } from './tag-canvas.js';
import { TagMeter } from './tag-meter.js';

const LEAST_PICTURE_SIDE = 32;
const LONGEST_PICTURE_SIDE = 4096;

export interface SessionOwner<P extends Protocol> {
  element: ReactiveElement;
  definition: Definition<P>;
  store: ParameterStore;
  states: CustomStateSet;
  problems: Problems;
  box: HTMLElement;
  viewport: Viewport;
}

interface SessionListener {
  /** The first frame is on the page. */
  drew(): void;
  /** There is no reason when the whole worker has died. */
  ended(reason?: string): void;
}

/** A tag's time on the stage: it keeps the stage in step with the page, and passes input on. */
export class Session<P extends Protocol> implements DriverHost<P> {
  readonly element: HTMLElement & Values<P>;
  readonly root: ShadowRoot;
  readonly states: CustomStateSet;
  readonly box: HTMLElement;
  readonly hud: HTMLElement;
  isLive = false;

  private readonly ending = new AbortController();
  readonly signal = this.ending.signal;
  private readonly canvas: TagCanvas;
  private readonly link: Link;
  private readonly probe: StyleProbe;
  private readonly refusals: Refusals;
  private readonly settings: SettingsFeed;
  private readonly content: ContentLoader;
  private readonly meter: TagMeter<P>;
  private readonly pointer: PointerSource;
  private readonly driver: Driver<P>;

  constructor(
    private readonly owner: SessionOwner<P>,
    connection: Connection,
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
    this.link = new Link(connection, owner.definition.name, this.canvas.transfer(), {
      lost: () => listener.ended(),
      receive: (message) => {
        if (message.type === 'failure') listener.ended(message.reason);
        else if (message.type === 'verdict') this.settings.hear(message);
        else
          this.driver.notifications?.[message.name as keyof P['notifications']](
            message.detail as never,
          );
      },
    });
    this.probe = new StyleProbe(this.root, this.signal, () => {
      this.settings.colorsAreStale = true;
      this.refresh();
    });
    const refusals = (this.refusals = new Refusals(store, owner.problems));
    const send = (update: TagUpdate): void => this.link.tell('update', update);
    this.settings = new SettingsFeed(store, this.probe, refusals);
    this.content = new ContentLoader((name, data) => send({ content: { [name]: data } }), refusals);
    this.meter = new TagMeter(owner, this.probe, refusals, send);
    this.driver = driverModule.createDriver(this);
    this.pointer = this.listenForInput();
  }

  get values(): Values<P> {
    return this.owner.store.values as Values<P>;
  }

  get view(): View {
    return this.meter.view;
  }

  get isVisible(): boolean {
    return this.meter.isVisible;
  }

  get font(): CssFont {
    return this.probe.font;
  }

  colorsOf(property: string): readonly Rgba[] {
    return this.settings.colors.get(property) ?? [];
  }

  /** The tag must be in the document, where its settings can be resolved. */
  begin(): void {
    this.drawFirstFrame().catch((error: unknown) => {
      if (!this.signal.aborted) this.listener.ended(errorMessage(error));
    });
  }

  refresh(): void {
    this.owner.element.requestUpdate();
  }

  findNear(selector: string): Element | null {
    return findNear(this.element, selector);
  }

  textureSizeFor(shownLength: number): number {
    const pixels = Math.max(LEAST_PICTURE_SIDE, shownLength * this.view.pixelRatio);
    return Math.min(LONGEST_PICTURE_SIDE, 2 ** Math.ceil(Math.log2(pixels)));
  }

  opacityAt(x: number, y: number): number {
    return this.canvas.opacityAt(x, y, this.view);
  }

  command<Name extends keyof P['commands'] & string>(
    name: Name,
    ...args: CommandArguments<P, Name>
  ): Promise<CommandResult<P, Name> | undefined> {
    return this.link.ask('command', [name, args]).catch(() => undefined) as Promise<
      CommandResult<P, Name> | undefined
    >;
  }

  /** Calls the stage once it has every earlier change, and the content that those asked for. */
  async ask(method: keyof TagCalls, args: unknown[]): Promise<unknown> {
    this.owner.viewport.measure();
    this.settings.colorsAreStale = true;
    this.sync();
    // Even a wait for nothing would let later changes overtake the call.
    if (!this.content.isSettled) await this.content.settled();
    return this.link.ask(method, args);
  }

  sync(): void {
    if (this.signal.aborted) return;
    const { meter, driver } = this;
    const update: TagUpdate = {};
    // Outside the document there are no styles to resolve.
    if (this.element.isConnected) {
      const settings = this.settings.takeChanges();
      if (settings) update.settings = settings;
      meter.measureView(() => driver.bleed?.() ?? 0);
      this.content.sync(driver.content?.() ?? {});
    }
    Object.assign(update, meter.takeChanges(this.isLive));
    if (update.view) this.canvas.setBleed(update.view.bleed);
    if (Object.keys(update).length) this.link.tell('update', update);
    this.pointer.listen(this.isLive && meter.isVisible ? this.values.pointer : 'none');
    this.pointer.followOutside(driver.followsMouse?.() ?? false);
    driver.update?.();
  }

  close(reason: string): void {
    this.ending.abort();
    this.content.cancel();
    this.meter.stop();
    this.refusals.liftAll();
    this.link.close(reason);
    this.hud.replaceChildren();
  }

  private async drawFirstFrame(): Promise<void> {
    await this.ask('begin', []);
    await this.canvas.arrived();
    if (this.signal.aborted) return;
    this.canvas.replaceOlder();
    this.isLive = true;
    this.sync();
    this.listener.drew();
  }

  private listenForInput(): PointerSource {
    const { driver, link } = this;
    // A paused tag takes no new input, but must hear that what it held is let go.
    const isActive = (): boolean => this.isLive && !this.values.paused;
    listenForKeys(
      this.box,
      this.signal,
      () => (isActive() && driver.keys?.()) || [],
      (input) => {
        driver.key?.(input);
        link.tell('key', input);
      },
    );
    return new PointerSource(
      this,
      (input) => {
        if (!isActive() && (input.phase === 'move' || input.phase === 'down')) return;
        input.tap &&= isActive();
        driver.pointer?.(input);
        link.tell('pointer', input);
      },
      driver.takesTouch && ((x, y) => isActive() && !!driver.takesTouch?.(x, y)),
    );
  }
}
