import { windowOf } from '../../element/window-of.js';
import type { ContentJob, Driver, DriverHost } from '../../session/driver.js';
import { FxGameEvent } from './events.js';
import { isPress, STEERING_KEYS } from './input-bindings.js';
import type { BreakoutProtocol, PageLayout, Skin } from './messages.js';
import { GamepadInput } from './page/gamepad.js';
import { isRunning } from './page/hud-templates.js';
import { Hud } from './page/hud.js';
import type { PageGame } from './page/page-game.js';
import { preload } from './page/preload.js';
import { SoundPlayer } from './page/sound-player.js';

const ACTION_KEYS = ['Space', 'Enter'];
const GAME_KEYS = [...ACTION_KEYS, ...Object.keys(STEERING_KEYS)];
const RUNNING_KEYS = [...GAME_KEYS, 'Escape'];
/** The shares of the tag's width at which the images are loaded. They allow for margins. */
const BALL_SKIN_SHARE = 0.16;
const PADDLE_SKIN_SHARE = 0.4;

/** A running game blocks scrolling, so the visitor could not reach a paddle below the fold. */
function bringIntoView({ box, view }: DriverHost<BreakoutProtocol>): void {
  box.scrollIntoView({
    block: view.height > windowOf(box).innerHeight ? 'end' : 'nearest',
    behavior: view.reducedMotion ? 'instant' : 'smooth',
  });
}

export function createDriver(host: DriverHost<BreakoutProtocol>): Driver<BreakoutProtocol> {
  preload(host);
  const soundPlayer = new SoundPlayer(host.signal);
  const hud = new Hud(host, soundPlayer);
  const isPlaying = (): boolean => hud.status !== undefined && isRunning(hud.status);
  const gamepad = new GamepadInput(host, isPlaying);
  let wasVisible = host.isVisible;
  let pageGame: PageGame | undefined;

  /** A paused tag takes no input, and a script may be stepping it with `advance()`. */
  const suspend = (): void => {
    if (!host.values.paused) void host.command('suspend');
  };
  const unlockAudio = (): void => {
    if (host.values.sound) soundPlayer.unlock();
  };
  host.box.addEventListener('blur', suspend, { signal: host.signal });
  // After a tap, the focus can arrive before or after the game has started.
  const showPaddle = (): void => {
    if (isPlaying() && host.box.matches(':focus')) bringIntoView(host);
  };
  const onFocus = (): void => {
    showPaddle();
    hud.update();
  };
  host.box.addEventListener('focus', onFocus, { signal: host.signal });
  host.signal.addEventListener('abort', () => host.states.delete('playing'));

  const skinJob = (property: 'ballSrc' | 'paddleSrc', share: number): ContentJob<Skin> | '' => {
    const url = host.values[property];
    const side = host.textureSizeFor(share * host.view.width);
    return (
      url && {
        key: [url, side],
        property,
        load: async (signal) => (await import('./page/skin.js')).loadSkin(url, side, signal),
      }
    );
  };

  /** Until the page game's code has come, its job is to load that code and then run its own job. */
  const pageJob = (): ContentJob<PageLayout> | false => {
    if (pageGame) return pageGame.job();
    if (!host.values.bricks || host.states.has('dormant')) return false;
    return {
      key: [host.values.bricks],
      property: 'bricks',
      async load(signal) {
        const { PageGame } = await import('./page/page-game.js');
        signal.throwIfAborted();
        const job = (pageGame = new PageGame(host)).job();
        host.refresh();
        if (!job) throw new Error('the game was left');
        return job.load(signal);
      },
    };
  };

  // The browser's own autofocus works once for each page, and not after a change of route.
  const { activeElement, body } = host.element.ownerDocument;
  if (host.element.autofocus && activeElement === body) host.box.focus({ preventScroll: true });

  return {
    content() {
      const { src, text } = host.values;
      return {
        page: pageJob(),
        ballSkin: skinJob('ballSrc', BALL_SKIN_SHARE),
        paddleSkin: skinJob('paddleSrc', PADDLE_SKIN_SHARE),
        file: src && {
          key: [src],
          property: 'src',
          load: async (signal) => (await import('./page/level-file.js')).loadLevelFile(src, signal),
        },
        textMosaic: text && {
          key: [text, host.font],
          property: 'text',
          load: async () =>
            (await import('./page/text-to-mosaic.js')).textToMosaic(text, host.font),
        },
      };
    },
    update() {
      if (wasVisible && !host.isVisible) suspend();
      wasVisible = host.isVisible;
      pageGame?.update();
      gamepad.updatePolling();
      hud.update();
    },
    notifications: {
      status(status) {
        const wasPlaying = isPlaying();
        hud.show(status);
        pageGame?.show(status);
        if (isPlaying() === wasPlaying) return;
        host.states.toggle('playing', !wasPlaying);
        host.refresh();
        showPaddle();
      },
      event(event) {
        if (host.values.sound) soundPlayer.play(event.name);
        host.element.dispatchEvent(
          new FxGameEvent(event.name, event, event.isAutoplaying, event.hasWon),
        );
      },
      placement(placement) {
        hud.placement = placement;
        hud.update();
      },
      broken: (ids) => pageGame?.hide(ids),
      rebuilt: () => pageGame?.restore(),
      sound: (sound) => soundPlayer.play(sound),
    },
    keys: () => (isPlaying() ? RUNNING_KEYS : GAME_KEYS),
    takesTouch: isPlaying,
    followsMouse: isPlaying,
    key: ({ code, down }) => down && ACTION_KEYS.includes(code) && unlockAudio(),
    pointer: (input) => isPress(input) && unlockAudio(),
  };
}
