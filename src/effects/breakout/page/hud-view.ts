import { html, nothing, type TemplateResult } from 'lit';
import type { Status } from '../messages.js';
import type { GameWording, WordingKey } from './wording.js';

const MOST_HEARTS = 5;
/** At least so many, as on an arcade machine. */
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
  wording: GameWording;
  best: number | null;
  bestToBeat: number;
  /** Missing while `sound` is off. */
  isMuted?: boolean;
  isTouch: boolean;
  /** The tag is paused, so it takes no input. */
  isHeld: boolean;
  suspend: () => void;
  toggleMute: () => void;
}

function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** A press on a button must leave the focus with the game, or the game would be suspended. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

function livesView({ status: { lives }, wording }: HudState): unknown {
  if (lives === 0) return nothing;
  const hearts = Array.from({ length: Math.min(lives, MOST_HEARTS) }, () => icon('heart'));
  return html`<span
    class="lives ${lives > MOST_HEARTS ? 'many' : ''}"
    role="img"
    aria-label="${wording.text('lives')} ${wording.number(lives)}"
    >${hearts}<span class="count">${wording.number(lives)}</span></span
  >`;
}

export function isRunning({ phase, isDemo }: Status): boolean {
  return !isDemo && (phase === 'playing' || phase === 'missed' || phase === 'cleared');
}

/** The whole picture is the button, so this only looks like one. */
function actionView(text: string): TemplateResult {
  return html`<div class="action">${icon('play')}<span>${text}</span></div>`;
}

function figureView(label: string, value: string): TemplateResult {
  return html`<small>${label}</small> <b>${value}</b>`;
}

function progressView(state: HudState): TemplateResult {
  const { status, wording, isMuted } = state;
  const muteButton = html`<button
    aria-label=${wording.text('mute')}
    aria-pressed=${!!isMuted}
    @click=${state.toggleMute}
  >
    ${icon(isMuted ? 'muted' : 'sound')}
  </button>`;
  const pauseButton = html`<button aria-label=${wording.text('suspend')} @click=${state.suspend}>
    ${icon('pause')}
  </button>`;
  return html`<span class="level"
      >${figureView(wording.text('level'), wording.number(status.level))}</span
    >
    ${livesView(state)}
    <span class="buttons" @mousedown=${keepFocus}>
      ${isMuted === undefined ? nothing : muteButton} ${isRunning(status) ? pauseButton : nothing}
    </span>`;
}

/** A game that plays itself has its invitation up here, where it hides no ball. */
export function barView(state: HudState): TemplateResult {
  const { status, wording, best } = state;
  const scoreView = (key: WordingKey, score: number): TemplateResult =>
    html`<span class=${key}
      >${figureView(wording.text(key), wording.padded(score, SCORE_DIGITS))}</span
    >`;
  return html`<div part="bar">
    ${scoreView('score', status.score)}
    ${best === null ? nothing : scoreView('best', Math.max(best, status.isDemo ? 0 : status.score))}
    <span class="gap"></span>
    ${status.isDemo ? actionView(wording.text('start')) : progressView(state)}
  </div>`;
}

export function messageView(state: HudState): unknown {
  const { status, wording, best, bestToBeat, isTouch, isHeld } = state;
  const { phase, score, level, levelName } = status;
  const title = (text: string): TemplateResult => html`<div class="title">${text}</div>`;
  const isBest = best !== null && score >= best && score > bestToBeat;
  if (status.isDemo) return nothing;
  switch (phase) {
    case 'ready':
      return html`<div part="message">${actionView(wording.text('start'))}</div>
        <div class="hint">${wording.text(isTouch ? 'touchHint' : 'hint')}</div>`;
    case 'cleared':
      return status.hasBall
        ? html`<div part="message">
            ${title(`${wording.text('level')} ${wording.number(level)}`)}${levelName}
          </div>`
        : html`<div part="message" class="middle">${title(wording.text('cleared'))}</div>`;
    case 'suspended':
      // Without a card, which would hide the ball.
      return html`<div part="message">
        ${title(wording.text('suspended'))}${isHeld ? nothing : actionView(wording.text('resume'))}
      </div>`;
    case 'over':
      return html`<div part="message" class="card">
        ${title(wording.text(status.hasWon ? 'won' : 'over'))}
        <div>${figureView(wording.text(isBest ? 'newBest' : 'score'), wording.number(score))}</div>
        ${actionView(wording.text('again'))}<slot name="gameover"></slot>
      </div>`;
    default:
      return nothing;
  }
}

/** What a screen reader hears. It changes with the lives, the level and the end, but not the score. */
export function spokenText({ status, wording }: HudState): string {
  const { phase, lives, level, score } = status;
  const say = (key: WordingKey, value: number): string =>
    `${wording.text(key)} ${wording.number(value)}.`;
  if (status.isDemo || phase === 'ready') return '';
  if (phase === 'suspended') return wording.text('suspended');
  if (phase === 'over')
    return `${wording.text(status.hasWon ? 'won' : 'over')}. ${say('score', score)}`;
  return `${say('level', level)} ${lives ? say('lives', lives) : ''}`;
}
