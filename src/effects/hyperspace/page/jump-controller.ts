import type { CustomStates } from '../../../element/custom-states.js';
import { windowOf } from '../../../element/window-of.js';
import type { Values } from '../../../bridge/protocol.js';
import type { HyperspaceProtocol, JumpPhase, JumpOptions, LinkJumpOptions } from '../messages.js';
import { whenPageStays } from './navigation-watch.js';
import { delay, JumpVeil, mayFly } from './jump-veil.js';

const DEFAULT_SECONDS = 2;
const MAX_SECONDS = 30;
/** Over a light page a jump is two flashes, so this keeps repeated jumps under three flashes a second. */
const MIN_SECONDS = 0.8;
const FADE_SECONDS = 0.5;
/** How long a jump waits for the stars of a tag that has only just been added or shown. */
const START_TIMEOUT_MS = 700;
const DEPARTURE_FRACTION = 0.58;
/** A link's jump leaves time for its peak to reach the screen before the page goes. */
const LINK_DEPARTURE_FRACTIONS = { depart: 0.47, arrive: 0 };

export interface JumpHost {
  element: HTMLElement & Values<HyperspaceProtocol> & { ready: Promise<void> };
  states: Pick<CustomStates, 'has' | 'add' | 'delete'>;
  fly(phase: JumpPhase, seconds: number): void;
  warn(message: string): void;
}

interface ActiveJump {
  peak: Promise<void>;
  arrival: Promise<void>;
  /** Resolves if `during` began to leave the page, and the page is here after all. */
  stayed: Promise<void>;
}

/**
 * Runs `jump()`. Timers and the veil on the page settle its promise, and the stage only adds the
 * stars, so nothing waits for a worker that is paused, has died or never started.
 */
export class JumpController {
  private state: 'departing' | 'peak' | 'arriving' = 'departing';
  private activeJump?: ActiveJump;
  /** The `during` calls that the peak waits for. None of these rejects. */
  private readonly pendingWork = new Set<Promise<unknown>>();

  constructor(private readonly host: JumpHost) {}

  async jump(options: LinkJumpOptions): Promise<void> {
    const during = this.readWork(options);
    const seconds = this.readDuration(options.duration);
    if (mayFly(this.host.element))
      await Promise.race([this.host.element.ready.catch(() => undefined), delay(START_TIMEOUT_MS)]);
    while (this.activeJump && this.state === 'arriving') await this.activeJump.arrival;
    // Such a call may come from within `during`, and would wait for ever for the arrival.
    const joinsAtPeak = this.activeJump && this.state === 'peak';
    const { peak, arrival, stayed } = (this.activeJump ??= this.start(seconds, options.link));
    const work = peak.then(() => Promise.race([during(), stayed]));
    this.pendingWork.add(work.catch(() => undefined));
    if (!joinsAtPeak) await arrival;
    await work;
  }

  /** A misplaced function or promise is reported, but still run or awaited. */
  private readWork(options: JumpOptions | (() => unknown)): () => unknown {
    const during: unknown = typeof options === 'function' ? options : options.during;
    const expected = 'expected a function in `during`, as in jump({ during: () => … })';
    if (typeof options === 'function') this.host.warn(`jump(() => …): ${expected}`);
    else if (during && typeof during !== 'function')
      this.host.warn(`jump({ during }): ${expected}`);
    return () => (typeof during === 'function' ? (during as () => unknown)() : during);
  }

  private readDuration(duration: unknown): number {
    if (typeof duration === 'number' && duration >= 0 && duration <= MAX_SECONDS)
      return Math.max(MIN_SECONDS, duration);
    if (duration !== undefined && duration !== null) {
      const given = typeof duration === 'number' ? duration : `a ${typeof duration}`;
      this.host.warn(`jump({ duration: ${given} }): expected 0 to ${MAX_SECONDS} seconds`);
    }
    return DEFAULT_SECONDS;
  }

  private start(fullSeconds: number, link: LinkJumpOptions['link']): ActiveJump {
    const { host, pendingWork } = this;
    const flies = mayFly(this.host.element) && host.states.has('ready');
    const veil = new JumpVeil(host.element, !flies, !!link);
    const ended = new AbortController();
    const seconds = flies ? fullSeconds : FADE_SECONDS;
    const fly = (phase: JumpPhase, fraction: number): number => {
      if (flies && host.states.has('ready')) host.fly(phase, seconds * fraction);
      return seconds * fraction;
    };
    const depart = async (): Promise<void> => {
      this.state = 'departing';
      host.states.add('jumping');
      await veil.close(fly('depart', link ? LINK_DEPARTURE_FRACTIONS[link] : DEPARTURE_FRACTION));
      // A stage that has dropped frames catches up, so that the next page opens on the peak.
      if (link) fly('depart', 0);
      this.state = 'peak';
    };
    const arrive = async (): Promise<void> => {
      await peak;
      // A Set's iterator also visits the work that joins meanwhile.
      for (const work of pendingWork) await work;
      pendingWork.clear();
      ended.abort();
      this.state = 'arriving';
      host.states.delete('jumping');
      await veil.open(fly('arrive', 1 - DEPARTURE_FRACTION));
      // A tag that was paused or hidden on the way has not finished the animation.
      fly('none', 0);
      this.activeJump = undefined;
    };
    const peak = depart();
    return { peak, arrival: arrive(), stayed: whenPageStays(windowOf(host.element), ended.signal) };
  }
}
