import {
  html,
  LitElement,
  nothing,
  type CSSResult,
  type CSSResultGroup,
  type TemplateResult,
} from 'lit';
import type { TagCalls } from '../bridge/messages.js';
import type {
  CommandArguments,
  CommandResult,
  Protocol,
  SharedReport,
  Values,
} from '../bridge/protocol.js';
import { attributeName } from '../params/param.js';
import { sharedParams } from '../params/shared.js';
import { describePicture } from './accessibility.js';
import { adoptStyles, restoreStyles } from './adopt-styles.js';
import { CustomStates } from './custom-states.js';
import type { Definition } from './definition.js';
import { ErrorReporter } from './error-reporter.js';
import type { FxErrorEvent } from './events.js';
import { Lifecycle } from './lifecycle.js';
import { ParameterStore } from './parameter-store.js';
import { AspectRatioSpacer } from './aspect-ratio-spacer.js';
import { styles } from './styles.js';
import { Viewport } from './viewport.js';

const MAX_ADVANCE_SECONDS = 3600;

interface LiveParts<P extends Protocol> {
  box: HTMLElement;
  spacer: AspectRatioSpacer;
  viewport: Viewport;
  lifecycle: Lifecycle<P>;
}

/**
 * The members that every tag has.
 *
 * @slot - Content that lies above the picture.
 * @slot poster - Shows until the first frame, and stays where WebGL is missing.
 * @csspart canvas - The box that the picture is drawn for.
 * @csspart controls - The pause button.
 * @csspart hud - Text that the effect lays over the picture.
 * @cssprop --fx-aspect-ratio - The shape that the tag takes when nothing gives it a height.
 * @cssstate ready - The tag shows its picture.
 * @cssstate error - The tag cannot draw, or one of its current values or files is invalid.
 * @cssstate passive - Clicks pass through the picture, because `pointer` is `page` or `none`.
 * @fires {FxReadyEvent} fx-ready - The first frame is on the page.
 * @fires {FxErrorEvent} fx-error - A value or file is invalid, or the tag cannot draw.
 */
export abstract class FxElement<P extends Protocol = Protocol> extends LitElement {
  static override styles: CSSResultGroup = styles;

  readonly #definition: Definition<P>;
  /** @internal */
  protected readonly states = new CustomStates(this);
  readonly #errorReporter = new ErrorReporter(this, this.states, () => [
    ...this.#store.errors,
    ...(this.#live?.lifecycle.errors ?? []),
  ]);
  readonly #store: ParameterStore;
  #live?: LiveParts<P>;

  constructor(definition: Definition<P>) {
    super();
    this.#definition = definition;
    this.#store = new ParameterStore({ ...sharedParams, ...definition.params }, definition.presets);
  }

  /** Resolves with the first frame, once the tag's content is loaded. Rejects if the tag cannot draw, or is removed first. */
  get ready(): Promise<void> {
    return this.#lifecycle.ready;
  }

  /** The tag's current errors, each as its `fx-error` gave it. Empty unless the tag matches `:state(error)`. */
  get currentErrors(): Pick<FxErrorEvent, 'message' | 'attribute'>[] {
    return this.#errorReporter.current.map(({ message, attribute }) => ({ message, attribute }));
  }

  /** @internal */
  protected get values(): Values<P> {
    return this.#store.values as Values<P>;
  }

  /** What `record()` needs. It is in another bundle, which cannot reach private members. @internal */
  get recordingHooks(): Pick<LiveParts<P>, 'box' | 'viewport'> & {
    call: (method: keyof TagCalls, ...args: unknown[]) => Promise<unknown>;
  } {
    return { ...this.#parts(), call: (method, ...args) => this.#call(method, ...args) };
  }

  get #lifecycle(): Lifecycle<P> {
    return this.#parts().lifecycle;
  }

  /** Made on first use, because a server has no document to make them with. */
  #parts(): LiveParts<P> {
    if (this.#live) return this.#live;
    const box = document.createElement('div');
    box.setAttribute('part', 'canvas');
    const spacer = new AspectRatioSpacer(this);
    const viewport = new Viewport(this, box, () => {
      spacer.review();
      lifecycle.sync();
      // The button shows whether reduced motion holds the picture still.
      if (this.values.controls) this.requestUpdate();
    });
    const lifecycle = new Lifecycle({
      element: this,
      definition: this.#definition,
      store: this.#store,
      states: this.states,
      errorReporter: this.#errorReporter,
      box,
      viewport,
    });
    this.#live = { box, spacer, viewport, lifecycle };
    // Errors are reported last, when the session has seen the new values.
    for (const controller of [spacer, viewport, lifecycle, this.#errorReporter])
      this.addController(controller);
    return this.#live;
  }

  /** Resumes the animation. */
  play(): void {
    this.assign('paused', false);
  }

  /** Pauses the animation. */
  pause(): void {
    this.assign('paused', true);
  }

  /** Returns to time 0. */
  reset(): void {
    // A tag that has not started is at time 0, and need not be loaded for this.
    if (this.#lifecycle.hasStarted) this.#call('reset').catch(() => undefined);
  }

  /** Moves a paused tag forward by `seconds` times `speed`, and resolves once the result is drawn. */
  async advance(seconds: number): Promise<void> {
    if (!(typeof seconds === 'number' && seconds >= 0 && seconds <= MAX_ADVANCE_SECONDS)) {
      throw new RangeError(
        `advance(${seconds}): expected a number from 0 to ${MAX_ADVANCE_SECONDS} s`,
      );
    }
    await this.#call('advance', seconds);
  }

  /** Resolves to the simulation's state as plain data, after every earlier change has been applied. */
  inspect(): Promise<SharedReport & P['report']> {
    return this.#call('inspect') as Promise<SharedReport & P['report']>;
  }

  /** Resolves to the current picture, as a PNG unless `options` names another type. */
  toBlob(options?: ImageEncodeOptions): Promise<Blob> {
    return this.#call('toBlob', options) as Promise<Blob>;
  }

  /** Calls the effect on the stage, loading it first if need be. @internal */
  protected command<Name extends keyof P['commands'] & string>(
    name: Name,
    ...args: CommandArguments<P, Name>
  ): Promise<CommandResult<P, Name>> {
    const result = this.#call('command', name, args) as Promise<CommandResult<P, Name>>;
    // A tag that cannot draw has said so in an `fx-error`; a caller need not handle it again.
    result.catch(() => undefined);
    return result;
  }

  /** Reports a bad argument to a method that goes on regardless. @internal */
  protected warn(reason: string): void {
    this.#errorReporter.warn(reason);
  }

  /** @internal */
  protected assign(name: string, input: unknown): void {
    const previous = this.#store.values[name];
    const hasChanged = this.#store.set(name, input);
    // Setting a URL again is how a page retries it.
    if (this.#store.values[name] === previous) this.#live?.lifecycle.session?.retry(name);
    if (!hasChanged) return;
    this.#errorReporter.updateState();
    if (name === 'paused' || this.#definition.reflected?.includes(name)) this.#reflect(name);
    this.requestUpdate();
  }

  /** Vue clears a property by writing 0 to it and removing an attribute that was never set. @internal */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if (Object.hasOwn(this.#store.params, name)) this.assign(name, null);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Whether the tag is inside a link may have changed.
    this.requestUpdate();
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) restoreStyles(this.shadowRoot);
  }

  /** Lit's own sheets would serve only the document that loaded it. */
  protected override createRenderRoot(): ShadowRoot {
    const { elementStyles, shadowRootOptions } = this.constructor as typeof LitElement;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    for (const sheet of elementStyles) adoptStyles(root, sheet as CSSResult);
    return root;
  }

  protected override willUpdate(): void {
    this.states.toggle('passive', this.values.pointer !== 'self');
    describePicture(this.#parts().box, this.#definition, this.values, this);
  }

  protected override render(): TemplateResult {
    const { controls, strings } = this.values;
    const paused = this.values.paused || this.#isHeldStill;
    const { box, spacer } = this.#parts();
    const label = paused ? (strings.play ?? 'Play') : (strings.pause ?? 'Pause');
    const icon = paused ? 'M6 3l11 7-11 7z' : 'M5 3h4v14H5zm6 0h4v14h-4z';
    // No white space, which a page's `white-space: pre-wrap` would show.
    // prettier-ignore
    const button = html`<button part="controls" aria-label=${label} @click=${this.#toggle}><svg viewBox="0 0 20 20" aria-hidden="true"><path d=${icon} /></svg></button>`;
    // prettier-ignore
    return html`${spacer.node}<slot name="poster"></slot>${box}<div part="hud"></div><slot @slotchange=${spacer.reviewContent}></slot>${controls ? button : nothing}`;
  }

  #toggle = (event: Event): void => {
    // Inside a link, the button must not follow it.
    event.preventDefault();
    const { paused } = this.values;
    const isHeldStill = this.#isHeldStill;
    // The visitor asks for motion here, as with a video's play button.
    if (isHeldStill) this.assign('motion', 'always');
    this.assign('paused', !paused && !isHeldStill);
  };

  /** Whether reduced motion stops the picture. It never stops a game that is being played. */
  get #isHeldStill(): boolean {
    const { prefersReducedMotion } = this.#parts().viewport;
    return prefersReducedMotion && this.values.motion === 'auto' && !this.states.has('playing');
  }

  async #call(method: keyof TagCalls, ...args: unknown[]): Promise<unknown> {
    return (this.#lifecycle.liveSession ?? (await this.#lifecycle.whenLive())).call(method, args);
  }

  #reflect(name: string): void {
    const attribute = attributeName(name);
    const value = this.#store.values[name];
    const fallback = this.#store.defaultOf(name);
    const shown = this.getAttribute(attribute);
    // An attribute that is added on upgrade would break hydration.
    if (shown === null && !this.hasUpdated) return;
    if (value === (shown === null ? fallback : this.#store.params[name].parse(shown.trim())))
      return;
    if (value || fallback) this.setAttribute(attribute, value ? '' : 'false');
    else this.removeAttribute(attribute);
  }
}
