import { html, render } from 'lit';
import { Throttle } from '../../../bridge/throttle.js';
import { adoptStyles } from '../../../element/adopt-styles.js';
import type { DriverHost } from '../../../session/driver.js';
import { Localizer } from '../../../session/localizer.js';
import type { BreakoutProtocol, HudPlacement, Status } from '../messages.js';
import { hudStyles } from './hud-styles.js';
import { barView, messageView, spokenText, type HudState } from './hud-view.js';
import type { Speaker } from './speaker.js';
import { ENGLISH, type GameWording } from './wording.js';

const UPDATE_INTERVAL_MS = 100;

/** The text over the picture. It is redrawn at most ten times a second. */
export class Hud {
  status?: Status;
  placement?: HudPlacement;
  /** A site raises `best` as the score passes it, so this is what it was at the start. */
  private bestToBeat = 0;
  private readonly node = document.createElement('div');
  private readonly wording: GameWording;
  private readonly touchScreen = matchMedia('(pointer: coarse)');
  private readonly redraws = new Throttle(UPDATE_INTERVAL_MS, () => this.draw());

  constructor(
    private readonly host: DriverHost<BreakoutProtocol>,
    private readonly speaker: Speaker,
  ) {
    adoptStyles(host.root, hudStyles);
    this.wording = new Localizer(host.element, ENGLISH);
    host.hud.append(this.node);
    host.signal.addEventListener('abort', () => this.redraws.stop());
  }

  place(): void {
    if (!this.placement) return;
    const { barTop, barWidth, barHeight, messageY, hintY, ground } = this.placement;
    const { box, view } = this.host;
    const lengths = {
      left: box.offsetLeft,
      top: box.offsetTop,
      width: view.width,
      height: view.height,
      '--bar-top': barTop,
      '--bar-width': barWidth,
      '--bar-height': barHeight,
      '--message-y': messageY,
      '--hint-y': hintY,
    };
    this.node.className = `game ${ground}`;
    for (const [name, pixels] of Object.entries(lengths))
      this.node.style.setProperty(name, `${pixels}px`);
  }

  show(status: Status): void {
    if (!status.score) this.bestToBeat = this.host.values.best ?? 0;
    this.status = status;
    this.update();
  }

  update(): void {
    if (this.status) this.redraws.request();
  }

  private draw(): void {
    const { status, wording, host, speaker } = this;
    if (!status) return;
    wording.followLanguage();
    const state: HudState = {
      status,
      wording,
      best: host.values.best,
      bestToBeat: this.bestToBeat,
      isMuted: host.values.sound ? speaker.isMuted : undefined,
      isTouch: this.touchScreen.matches,
      isHeld: host.values.paused,
      suspend: this.suspend,
      toggleMute: this.toggleMute,
    };
    const spoken = html`<div class="spoken">${host.values.text}</div>
      <div class="spoken" aria-live="polite">${spokenText(state)}</div>`;
    render([barView(state), messageView(state), spoken], this.node);
    this.suitCard();
  }

  private suitCard(): void {
    const card = this.node.querySelector<HTMLElement>('.card');
    if (!card) return;
    const link = this.host.element.querySelector('a[slot=gameover], [slot=gameover] a');
    // A link that takes the card's colour then has the HUD's.
    card.style.removeProperty('--lettering');
    card.style.setProperty('--lettering', getComputedStyle(link ?? card).color);
  }

  /** The button is about to go, so the focus must not stay on it. */
  private readonly suspend = (): void => {
    this.host.box.focus({ preventScroll: true });
    void this.host.command('suspend');
  };

  private readonly toggleMute = (): void => {
    this.speaker.isMuted = !this.speaker.isMuted;
    this.update();
  };
}
