import { css, html, type TemplateResult } from 'lit';
import { effectElement, register } from '../../element/define.js';
import { styles } from '../../element/styles.js';
import type { BreakoutProtocol } from './messages.js';
import { breakoutParams } from './params.js';
import { breakoutPresets } from './presets.js';

export * from '../../element/events.js';
export * from './events.js';
export type { BreakoutReport } from './messages.js';

/**
 * A Breakout game whose bricks can be your own text, logo or levels.
 *
 * @tagname fx-breakout
 * @slot gameover - Content for the game-over card, such as a link to the home page.
 * @slot won - Content for a winner's card, in place of `gameover`, such as a coupon.
 * @csspart bar - The score, the level, the lives and the buttons.
 * @csspart message - The Play button, and the messages shown while no ball is in play.
 * @csspart play - The button that starts a game with `bricks`.
 * @cssprop --fx-heart-color - The colour of the hearts that show the lives.
 * @cssstate playing - A visitor's game is running.
 * @cssstate overlay - The tag has `bricks`, so it lies over the page and has no table.
 * @cssstate open - A game with `bricks` has been started, and has not been left.
 * @cssstate dormant - A game with `bricks` waits to be started, and does no work.
 * @fires {FxGameEvent} fx-score - The score has risen.
 * @fires {FxGameEvent} fx-miss - The last ball in play was missed.
 * @fires {FxGameEvent} fx-clear - The level's last brick was destroyed.
 * @fires {FxGameEvent} fx-gameover - The last life is lost, or the game is won.
 */
export class FxBreakout extends effectElement<BreakoutProtocol>({
  name: 'breakout',
  params: breakoutParams,
  presets: breakoutPresets,
  loadDriver: () => import('./driver.js'),
  role: () => 'application',
  label: 'Brick game. Space starts it, the arrow keys move the paddle, Escape pauses.',
}) {
  // The spacer's width sets the height, and a game taller than the window would hide its paddle.
  // Its empty grid gives a width where the layout gives none, as in a page that centres the game.
  static override styles = [
    styles,
    css`
      :host {
        --fx-aspect-ratio: 4 / 3;
      }
      .spacer {
        max-width: calc(100svh * var(--fx-aspect-ratio));
      }
      .spacer::before {
        content: '';
        display: grid;
        grid-template-columns: minmax(0, 40rem);
      }
      :host([bricks]:not([bricks=''])) {
        pointer-events: none;
      }
      :host(:state(overlay)) {
        pointer-events: none;
      }
      :host(:state(dormant)) [part='canvas'],
      :host(:state(open):state(ready)) [part='play'] {
        visibility: hidden;
      }
      [part='play'] {
        position: absolute;
        inset: auto auto 16px 16px;
        height: 44px;
        padding: 0 20px;
        border: 1px solid #fff5;
        border-radius: 22px;
        background: #12142b;
        color: #fff;
        font: inherit;
        cursor: pointer;
        pointer-events: auto;
      }
      @media print {
        [part='play'] {
          display: none;
        }
      }
      @media (max-width: 600px) {
        :host {
          --fx-aspect-ratio: 2 / 3;
        }
      }
    `,
  ];

  /**
   * Serves the ball immediately. Also resumes a suspended game, or starts a new one after game
   * over. With `bricks`, it also takes the focus.
   */
  start(): void {
    this.#setOpen(true);
    this.command('start').catch(() => this.#setOpen(false));
  }

  /** Returns to time 0. */
  override reset(): void {
    this.#setOpen(false);
    super.reset();
  }

  /** Moves the keyboard focus to the game. */
  override focus(options?: FocusOptions): void {
    // A tag that has only just been added has not rendered its canvas yet.
    if (this.isConnected) this.performUpdate();
    const part = this.states.has('dormant') ? 'play' : 'canvas';
    this.shadowRoot?.querySelector<HTMLElement>(`[part=${part}]`)?.focus(options);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.#setOpen(this.states.has('open'));
  }

  protected override render(): TemplateResult {
    const { bricks, strings } = this.values;
    // prettier-ignore
    return html`${super.render()}${bricks && html`<button part="play" @click=${() => this.start()}>${strings.start ?? 'Play'}</button>`}`;
  }

  #setOpen(isOpen: boolean): void {
    const { bricks, autoplay } = this.values;
    this.states.toggle('overlay', !!bricks);
    this.states.toggle('open', !!bricks && isOpen);
    this.states.toggle('dormant', !!bricks && !isOpen && !autoplay);
  }
}

register('fx-breakout', FxBreakout);

declare global {
  interface HTMLElementTagNameMap {
    'fx-breakout': FxBreakout;
  }
}
