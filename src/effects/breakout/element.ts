import { css } from 'lit';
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
 * @cssprop --fx-heart-color - The colour of the hearts that show the lives.
 * @cssstate playing - A visitor's game is running.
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
      @media (max-width: 600px) {
        :host {
          --fx-aspect-ratio: 2 / 3;
        }
      }
    `,
  ];

  /**
   * Serves the ball immediately. Also resumes a suspended game, or starts a new one after game
   * over.
   */
  start(): void {
    void this.command('start');
  }

  /** Moves the keyboard focus to the game. */
  override focus(options?: FocusOptions): void {
    // A tag that has only just been added has not rendered its canvas yet.
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.querySelector<HTMLElement>('[part=canvas]')?.focus(options);
  }
}

register('fx-breakout', FxBreakout);

declare global {
  interface HTMLElementTagNameMap {
    'fx-breakout': FxBreakout;
  }
}
