import { windowOf } from '../../../element/window-of.js';
import type { DriverHost } from '../../../session/driver.js';
import type { BreakoutProtocol } from '../messages.js';

const DEAD_ZONE = 0.2;
/** Button indices in the standard gamepad mapping. */
const BUTTONS = { bottomFace: 0, start: 9, up: 12, down: 13, left: 14, right: 15 };

function firstGamepad({ navigator }: Window): Gamepad | undefined {
  try {
    return navigator.getGamepads().find((pad) => pad !== null);
  } catch {
    // An insecure page has no such method, and a permissions policy can forbid it.
    return undefined;
  }
}

/**
 * A gamepad sends no events, so it is polled. Even listening for one keeps a thread of the browser
 * awake, so nothing is touched unless the game has focus and is in view.
 */
export class GamepadInput {
  private isPolling = false;
  private last = { x: 0, z: 0, act: false, start: false };

  constructor(
    private readonly host: DriverHost<BreakoutProtocol>,
    private readonly isRunning: () => boolean,
  ) {
    for (const type of ['focus', 'blur'])
      host.box.addEventListener(type, this.updatePolling, { signal: host.signal });
  }

  private get isListening(): boolean {
    const { box, isVisible, values, signal } = this.host;
    return isVisible && !values.paused && !signal.aborted && box.matches(':focus');
  }

  readonly updatePolling = (): void => {
    const view = windowOf(this.host.box);
    if (!this.isListening) return view.removeEventListener('gamepadconnected', this.updatePolling);
    view.addEventListener('gamepadconnected', this.updatePolling, { signal: this.host.signal });
    if (!this.isPolling) this.poll();
  };

  private readonly poll = (): void => {
    const { host, last } = this;
    const view = windowOf(host.box);
    const pad = this.isListening ? firstGamepad(view) : undefined;
    const pressed = (button: number): boolean => pad?.buttons.at(button)?.pressed ?? false;
    const readAxis = (index: number, less: number, more: number): number => {
      const tilt = pad?.axes.at(index) ?? 0;
      const beyond = Math.max(0, Math.abs(tilt) - DEAD_ZONE) / (1 - DEAD_ZONE);
      return Number(pressed(more)) - Number(pressed(less)) || Math.sign(tilt) * beyond;
    };
    const now = (this.last = {
      x: readAxis(0, BUTTONS.left, BUTTONS.right),
      z: readAxis(1, BUTTONS.up, BUTTONS.down),
      act: pressed(BUTTONS.bottomFace),
      start: pressed(BUTTONS.start),
    });
    if (now.x !== last.x || now.z !== last.z) void host.command('steer', now.x, now.z);
    if (now.act && !last.act) void host.command('act');
    if (now.start && !last.start) void host.command(this.isRunning() ? 'suspend' : 'act');
    this.isPolling = pad !== undefined;
    if (this.isPolling) view.requestAnimationFrame(this.poll);
  };
}
