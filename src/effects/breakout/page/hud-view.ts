import { html, nothing, type TemplateResult } from 'lit';
import type { Status } from '../messages.js';
import type { Wording, WordingKey } from './wording.js';

const MOST_HEARTS = 5;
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
  wording: Wording;
  best: number | null;
  /** Missing while `sound` is off. */
  isMuted?: boolean;
  isTouch: boolean;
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
  const hearts = Array.from({ length: lives > MOST_HEARTS ? 1 : lives }, () => icon('heart'));
  return html`<span
    class="lives"
    role="img"
    aria-label="${wording.text('lives')} ${wording.number(lives)}"
    >${hearts}${lives > MOST_HEARTS ? wording.number(lives) : nothing}</span
  >`;
}

export function isRunning({ phase, isDemo }: Status): boolean {
  return !isDemo && (phase === 'playing' || phase === 'missed' || phase === 'cleared');
}

export function barView(state: HudState): TemplateResult {
  const { status, wording, best, isMuted } = state;
  const figure = (key: WordingKey, value: string): TemplateResult =>
    html`<small>${wording.text(key)}</small> <b>${value}</b>`;
  const shownBest = Math.max(best ?? 0, status.isDemo ? 0 : status.score);
  return html`<div part="bar">
    <span>${figure('score', wording.score(status.score))}</span>
    ${best === null ? nothing : html`<span>${figure('best', wording.score(shownBest))}</span>`}
    <span class="level"
      ><small class="name">${status.levelName}</small>
      ${figure('level', wording.number(status.level))}</span
    >
    ${livesView(state)}
    <span class="buttons" @mousedown=${keepFocus}>
      ${
        isMuted === undefined
          ? nothing
          : html`<button
              aria-label=${wording.text('mute')}
              aria-pressed=${isMuted}
              @click=${state.toggleMute}
            >
              ${icon(isMuted ? 'muted' : 'sound')}
            </button>`
      }
      ${
        isRunning(status)
          ? html`<button aria-label=${wording.text('suspend')} @click=${state.suspend}>
              ${icon('pause')}
            </button>`
          : nothing
      }
    </span>
  </div>`;
}

/** The whole picture is the button, so the action only looks like one. */
export function messageView({ status, wording, best, isTouch }: HudState): unknown {
  const { phase, score } = status;
  const title = (key: WordingKey): TemplateResult =>
    html`<div class="title">${wording.text(key)}</div>`;
  const action = (key: WordingKey): TemplateResult =>
    html`<div class="action">${icon('play')}${wording.text(key)}</div>`;
  if (status.isDemo) return html`<div part="message" class="demo">${action('start')}</div>`;
  switch (phase) {
    case 'ready':
      return html`<div part="message">
        ${action('start')}
        <div class="hint">${wording.text(isTouch ? 'touchHint' : 'hint')}</div>
      </div>`;
    case 'cleared':
      return html`<div part="message">${title('cleared')}</div>`;
    case 'suspended':
      return html`<div part="message" class="card">${title('suspended')}${action('resume')}</div>`;
    case 'over':
      return html`<div part="message" class="card">
        ${title(status.hasWon ? 'won' : 'over')}
        <div class="result">
          ${wording.text(best !== null && score > best ? 'newBest' : 'score')}
          ${wording.number(score)}
        </div>
        ${action('again')}<slot name="gameover"></slot>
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
