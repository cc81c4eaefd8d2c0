import { html, render } from 'lit';
import type { DriverHost } from '../../../session/driver.js';
import type { BreakoutProtocol, HudPlacement, Status } from '../messages.js';
import { hudStyles } from './hud-styles.js';
import { barView, messageView, spokenText, type HudState } from './hud-view.js';
import type { Speaker } from './speaker.js';
import { Wording } from './wording.js';

const UPDATE_INTERVAL_MS = 100;

/** The text over the picture. It is redrawn at most ten times a second. */
export class Hud {
  status?: Status;
  placement?: HudPlacement;
  private readonly node = document.createElement('div');
  private readonly wording: Wording;
  private readonly touchScreen = matchMedia('(pointer: coarse)');
  private timer?: ReturnType<typeof setTimeout>;
  private drawnMs = -Infinity;

  constructor(
    private readonly host: DriverHost<BreakoutProtocol>,
    private readonly speaker: Speaker,
  ) {
    const { adoptedStyleSheets } = host.root;
    const sheet = hudStyles.styleSheet as CSSStyleSheet;
    if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
    this.wording = new Wording(host.element);
    host.hud.append(this.node);
    host.signal.addEventListener('abort', () => clearTimeout(this.timer));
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

  update(): void {
    const waitMs = this.drawnMs + UPDATE_INTERVAL_MS - performance.now();
    if (this.timer) return;
    if (waitMs > 0) this.timer = setTimeout(this.draw, waitMs);
    else this.draw();
  }

  private readonly draw = (): void => {
    const { status, wording, host, speaker } = this;
    this.timer = undefined;
    if (!status) return;
    this.drawnMs = performance.now();
    wording.followLanguage();
    const state: HudState = {
      status,
      wording,
      best: host.values.best,
      isMuted: host.values.sound ? speaker.isMuted : undefined,
      isTouch: this.touchScreen.matches,
      suspend: this.suspend,
      toggleMute: this.toggleMute,
    };
    const spoken = html`<div class="spoken">${host.values.text}</div>
      <div class="spoken" aria-live="polite">${spokenText(state)}</div>`;
    render([barView(state), messageView(state), spoken], this.node);
  };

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
