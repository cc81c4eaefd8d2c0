import { html, nothing } from 'lit';
import { Throttle } from '../../../bridge/throttle.js';
import { windowOf } from '../../../element/window-of.js';
import type { DriverHost } from '../../../session/driver.js';
import { HudLayer } from '../../../session/hud-layer.js';
import type { BreakoutProtocol, HudPlacement, Status } from '../messages.js';
import type { GameTag } from './game-tag.js';
import { hudStyles } from './hud-styles.js';
import {
  barTemplate,
  isRunning,
  messageTemplate,
  liveRegionText,
  type HudState,
} from './hud-templates.js';
import type { SoundPlayer } from './sound-player.js';
import { DEFAULT_STRINGS, type GameLocalizer, type StringKey } from './strings.js';

const RENDER_INTERVAL_MS = 100;
/** The `controls` button's size, as a fraction of the bar's height. */
const CONTROLS_SIZE = 0.8;

function setPixelStyles({ style }: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, pixels] of Object.entries(lengths)) style.setProperty(name, `${pixels}px`);
}

/** The score bar and the messages over the canvas. They render at most ten times a second. */
export class Hud {
  status?: Status;
  placement?: HudPlacement;
  /** The value of `best` when the game began: a site may raise `best` as the score passes it. */
  private bestToBeat = 0;
  private readonly layer: HudLayer<StringKey>;
  private readonly touchScreen = matchMedia('(pointer: coarse)');
  private readonly throttle = new Throttle(RENDER_INTERVAL_MS, () => this.render());

  constructor(
    private readonly host: DriverHost<BreakoutProtocol>,
    private readonly soundPlayer: SoundPlayer,
  ) {
    this.layer = new HudLayer(host, hudStyles, DEFAULT_STRINGS);
    host.signal.addEventListener('abort', () => this.throttle.stop());
  }

  show(status: Status): void {
    if (!status.score) this.bestToBeat = this.host.values.best ?? 0;
    this.status = status;
    this.requestRender();
  }

  /** Moves the HUD at once, so that it keeps up with a resize. Its texts follow. */
  update(): void {
    this.position();
    this.requestRender();
  }

  private requestRender(): void {
    if (this.status) this.throttle.request();
  }

  private position(): void {
    if (!this.placement) return;
    const { barTop, barWidth, barHeight, messageY, paddleTop, hintY, floorTone } = this.placement;
    const { box, view, root, element } = this.host;
    const { offsetLeft: left, offsetTop: top } = box;
    this.layer.container.className = `game ${floorTone}`;
    setPixelStyles(this.layer.container, {
      left,
      top,
      width: view.width,
      height: view.height,
      '--height': view.height,
      '--bar-top': barTop,
      '--bar-width': barWidth,
      '--bar-height': barHeight,
      '--message-y': messageY,
      '--paddle-top': paddleTop,
      '--hint-y': hintY,
    });
    const side = getComputedStyle(box).direction === 'rtl' ? 1 : -1;
    this.layer.container.style.setProperty('--slant', `${side * this.placement.edgeRadians}rad`);
    // In its usual corner, the `controls` button would cover the paddle, so it moves into the bar.
    const controls = root.querySelector<HTMLElement>('[part=controls]');
    if (!controls || this.host.values.bricks) return;
    const margin = ((1 - CONTROLS_SIZE) / 2) * barHeight;
    setPixelStyles(controls, {
      right: element.clientWidth - left - (view.width + barWidth) / 2 + 2 * margin,
      bottom: element.clientHeight - top - barTop - barHeight + margin,
      width: CONTROLS_SIZE * barHeight,
      height: CONTROLS_SIZE * barHeight,
      padding: 2 * margin,
    });
  }

  private render(): void {
    const { status, layer, host } = this;
    if (!status) return;
    const hadFocus = layer.container.matches(':focus-within');
    layer.render((localizer) => {
      if (host.states.has('overlay') && !host.states.has('open')) return nothing;
      const state = this.stateFor(status, localizer);
      return html`${barTemplate(state)}${messageTemplate(state)}
        <div class="visually-hidden">${host.values.text}</div>
        <div class="visually-hidden" aria-live="polite">${liveRegionText(state)}</div>`;
    });
    // When the focused button or link is removed, the focus would drop to the body.
    if (hadFocus && !layer.container.matches(':focus-within'))
      host.box.focus({ preventScroll: true });
    this.hideHintIfTooTall();
    this.matchCardToLink();
  }

  private stateFor(status: Status, localizer: GameLocalizer): HudState {
    const { values, view, box } = this.host;
    return {
      status,
      localizer,
      best: values.best,
      bestToBeat: this.bestToBeat,
      isMuted: values.sound ? this.soundPlayer.isMuted : undefined,
      isTouch: this.touchScreen.matches && !box.matches(':focus-visible'),
      isPaused: values.paused,
      isClickable: !values.paused && values.pointer === 'self',
      hasControls: values.controls && !values.bricks,
      isTallerThanWindow: view.height > windowOf(box).innerHeight,
      togglePause: this.togglePause,
      toggleMute: this.toggleMute,
      leave: values.bricks ? this.leave : undefined,
    };
  }

  /** In a small box, or in a long translation, the hint would cover the paddle. */
  private hideHintIfTooTall(): void {
    const hint = this.layer.container.querySelector<HTMLElement>('.hint');
    if (!hint || !this.placement) return;
    const { hintY, paddleBottom } = this.placement;
    hint.classList.toggle('too-tall', hintY - hint.offsetHeight / 2 < paddleBottom);
  }

  private matchCardToLink(): void {
    const card = this.layer.container.querySelector<HTMLElement>('.card');
    if (!card) return;
    const link = card
      .querySelector('slot')
      ?.assignedElements({ flatten: true })
      .map((content) => (content.localName === 'a' ? content : content.querySelector('a')))
      .find(Boolean);
    // Without the old value, a link that inherits its colour reports the HUD's own.
    card.style.removeProperty('--link-color');
    card.style.setProperty('--link-color', getComputedStyle(link ?? card).color);
  }

  /** The canvas takes the focus, because only then do the keys move the paddle. */
  private readonly togglePause = (): void => {
    const { host, status } = this;
    host.box.focus({ preventScroll: true });
    void host.command(status && isRunning(status) ? 'suspend' : 'act');
  };

  private readonly leave = (): void => (this.host.element as GameTag).reset();

  private readonly toggleMute = (): void => {
    this.soundPlayer.isMuted = !this.soundPlayer.isMuted;
    this.requestRender();
  };
}
