import { html, nothing, type TemplateResult } from 'lit';
import type { Status } from '../messages.js';
import type { GameLocalizer, StringKey } from './strings.js';

const MAX_HEARTS = 5;
/** The score is padded with zeros to this length. */
const SCORE_DIGITS = 5;
const ICONS = {
  play: 'M5 2.5l12 7.5l-12 7.5z',
  pause: 'M4.5 3h4v14h-4zm7 0h4v14h-4z',
  heart: 'M10 18C-3 10 1 2.5 6 2.5c2 0 3.3 1.2 4 2.6c.7-1.4 2-2.6 4-2.6c5 0 9 7.5-4 15.5z',
  sound:
    'M1 7h4l5-4.5v15L5 13H1zm12-1a5 5 0 0 1 0 8zm1.5-3.5a8.7 8.7 0 0 1 0 15l-.8-1.4a7.1 7.1 0 0 0 0-12.2z',
  muted: 'M1 7h4l5-4.5v15L5 13H1zm12-.3l6 5.4l-1.1 1.2l-6-5.4zm4.9 0L19 7.9l-6 5.4l-1.1-1.2z',
};

export interface HudState {
  status: Status;
  localizer: GameLocalizer;
  best: number | null;
  bestToBeat: number;
  /** Missing while `sound` is off. */
  isMuted?: boolean;
  isTouch: boolean;
  /** The tag is paused, so it takes no input. */
  isPaused: boolean;
  /** A click on the canvas reaches the game. */
  isClickable: boolean;
  /** The `controls` button is at the end of the bar, in place of the game's own pause button. */
  hasControls: boolean;
  isTallerThanWindow: boolean;
  togglePause: () => void;
  toggleMute: () => void;
  /** Only a page game can be left. */
  leave?: () => void;
}

function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** A press on a button must leave the focus with the game, or the game would be suspended. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

function livesTemplate({ status: { lives }, localizer }: HudState): unknown {
  if (lives === 0) return nothing;
  const hearts = Array.from({ length: Math.min(lives, MAX_HEARTS) }, () => icon('heart'));
  return html`<span
    class="lives ${lives > MAX_HEARTS ? 'many' : ''}"
    role="img"
    aria-label="${localizer.text('lives')} ${localizer.number(lives)}"
    >${hearts}<span class="count">${localizer.number(lives)}</span></span
  >`;
}

export function isRunning({ phase, isAutoplaying }: Status): boolean {
  return !isAutoplaying && (phase === 'playing' || phase === 'missed' || phase === 'cleared');
}

/** The whole canvas takes the click, so this only looks like a button. */
function actionTemplate({ isClickable, localizer }: HudState, key: StringKey): unknown {
  if (!isClickable) return nothing;
  return html`<div class="action">${icon('play')}<span>${localizer.text(key)}</span></div>`;
}

/** Real buttons, for where there is a choice, or where a press on the canvas does nothing. */
function buttonsTemplate(state: HudState, key: StringKey): TemplateResult {
  const { isPaused, localizer, leave } = state;
  const playButton = html`<button class="action" @click=${state.togglePause}>
    ${icon('play')}<span>${localizer.text(key)}</span>
  </button>`;
  return html`<div class="choices">
    ${isPaused ? nothing : playButton}
    ${leave && html`<button class="action leave" @click=${leave}>${localizer.text('leave')}</button>`}
  </div>`;
}

/** A winner gets the `gameover` slot only if the `won` slot is empty. */
function endingTemplate(state: HudState): TemplateResult {
  const { hasWon, showsPrize } = state.status;
  const gameOver = html`<slot name="gameover"></slot>`;
  const slot = hasWon ? html`<slot name="won">${gameOver}</slot>` : gameOver;
  return showsPrize || state.leave
    ? html`${slot}${buttonsTemplate(state, 'again')}`
    : html`${actionTemplate(state, 'again')}${slot}`;
}

function statTemplate(label: string, value: string): TemplateResult {
  return html`<small>${label}</small> <b>${value}</b>`;
}

/** It stays while the game is suspended: Tab suspends the game and moves the focus to it. */
function pauseButtonTemplate(state: HudState): unknown {
  const { status, localizer, isPaused, hasControls } = state;
  const isSuspended = status.phase === 'suspended';
  if (isPaused || hasControls || !(isSuspended || isRunning(status))) return nothing;
  return html`<button
    aria-label=${localizer.text(isSuspended ? 'resume' : 'suspend')}
    @click=${state.togglePause}
  >
    ${icon(isSuspended ? 'play' : 'pause')}
  </button>`;
}

function progressTemplate(state: HudState): TemplateResult {
  const { status, localizer, isMuted } = state;
  const muteButton = html`<button
    aria-label=${localizer.text('mute')}
    aria-pressed=${!!isMuted}
    @click=${state.toggleMute}
  >
    ${icon(isMuted ? 'muted' : 'sound')}
  </button>`;
  return html`<span class="level"
      >${statTemplate(localizer.text('level'), localizer.number(status.level))}</span
    >
    ${livesTemplate(state)}
    <span class="buttons" @mousedown=${keepFocus}>
      ${isMuted === undefined ? nothing : muteButton} ${pauseButtonTemplate(state)}
    </span>`;
}

/** During autoplay, the Play button is in the bar, where it does not hide the ball. */
export function barTemplate(state: HudState): TemplateResult {
  const { status, localizer, best } = state;
  const scoreTemplate = (key: StringKey, score: number): TemplateResult =>
    html`<span class=${key}
      >${statTemplate(localizer.text(key), localizer.padded(score, SCORE_DIGITS))}</span
    >`;
  const isSticky = state.isTallerThanWindow && isRunning(status);
  return html`<div
    part="bar"
    class="${isSticky ? 'sticky' : ''} ${state.hasControls ? 'beside-controls' : ''}"
  >
    ${scoreTemplate('score', status.score)}
    ${best === null ? nothing : scoreTemplate('best', Math.max(best, status.isAutoplaying ? 0 : status.score))}
    <span class="gap"></span>
    ${status.isAutoplaying ? actionTemplate(state, 'start') : progressTemplate(state)}
  </div>`;
}

export function messageTemplate(state: HudState): unknown {
  const { status, localizer, best, bestToBeat, isTouch, isPaused } = state;
  const { phase, score, level, levelName } = status;
  const title = (text: string): TemplateResult => html`<div class="title">${text}</div>`;
  const isBest = best !== null && score >= best && score > bestToBeat;
  if (status.isAutoplaying) return nothing;
  switch (phase) {
    case 'ready':
      if (state.leave) return html`<div part="message">${buttonsTemplate(state, 'start')}</div>`;
      if (isPaused) return nothing;
      return html`<div part="message">${actionTemplate(state, 'start')}</div>
        <div class="hint">${localizer.text(isTouch ? 'touchHint' : 'hint')}</div>`;
    case 'cleared':
      return status.hasBall
        ? html`<div part="message">
            ${title(`${localizer.text('level')} ${localizer.number(level)}`)}${levelName}
          </div>`
        : html`<div part="message" class="middle">${title(localizer.text('cleared'))}</div>`;
    case 'suspended':
      // Without a card, which would hide the ball.
      return html`<div part="message">
        ${title(localizer.text('suspended'))}${(state.leave ? buttonsTemplate : actionTemplate)(state, 'resume')}
      </div>`;
    case 'over':
      return html`<div part="message" class="card">
        ${title(localizer.text(status.hasWon ? 'won' : 'over'))}
        <div>
          ${statTemplate(localizer.text(isBest ? 'newBest' : 'score'), localizer.number(score))}
        </div>
        ${endingTemplate(state)}
      </div>`;
    default:
      return nothing;
  }
}

/** What a screen reader hears. It changes with the lives, the level and the end, but not the score. */
export function liveRegionText({ status, localizer }: HudState): string {
  const { phase, lives, level, score } = status;
  const say = (key: StringKey, value: number): string =>
    `${localizer.text(key)} ${localizer.number(value)}.`;
  if (status.isAutoplaying || phase === 'ready') return '';
  if (phase === 'suspended') return localizer.text('suspended');
  if (phase === 'over')
    return `${localizer.text(status.hasWon ? 'won' : 'over')}. ${say('score', score)}`;
  return `${say('level', level)} ${lives ? say('lives', lives) : ''}`;
}
