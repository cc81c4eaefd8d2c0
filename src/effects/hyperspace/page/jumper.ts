import type { CustomStates } from '../../../element/custom-states.js';
import type { Values } from '../../../bridge/protocol.js';
import type { HyperspaceProtocol, JumpLeg, JumpOptions } from '../messages.js';
import { after, isSeen, Veil } from './veil.js';

const DEFAULT_SECONDS = 2;
const LONGEST_SECONDS = 30;
/** Over a light page a jump is two flashes, so even a run of them stays under three a second. */
const SHORTEST_SECONDS = 0.8;
const FADE_SECONDS = 0.5;
/** How long a jump waits for the stars of a tag that has only just been added or shown. */
const LONGEST_START_MS = 700;
const DEPARTURE_SHARE = 0.58;

export interface JumpHost {
  element: HTMLElement & Values<HyperspaceProtocol> & { ready: Promise<void> };
  states: Pick<CustomStates, 'has' | 'add' | 'delete'>;
  fly(leg: JumpLeg, seconds: number): void;
  warn(message: string): void;
}

interface Trip {
  peak: Promise<void>;
  arrival: Promise<void>;
}

/**
 * Runs `jump()`. The page's own clock and veil keep its promises, and the stage only adds the stars,
 * so nothing waits for a worker that is paused, lost or was never there.
 */
export class Jumper {
  private phase: 'departing' | 'peak' | 'arriving' = 'departing';
  private trip?: Trip;
  /** The work that holds the peak. None of these rejects. */
  private readonly holds = new Set<Promise<unknown>>();

  constructor(private readonly host: JumpHost) {}

  async jump(options: JumpOptions): Promise<void> {
    const during = this.readWork(options);
    const seconds = this.readDuration(options.duration);
    if (this.mayFly)
      await Promise.race([this.host.element.ready.catch(() => undefined), after(LONGEST_START_MS)]);
    while (this.trip && this.phase === 'arriving') await this.trip.arrival;
    // Such a call may come from within `during`, and would wait for ever for the arrival.
    const joinsAtPeak = this.trip && this.phase === 'peak';
    const { peak, arrival } = (this.trip ??= this.start(seconds));
    const work = peak.then(during);
    this.holds.add(work.catch(() => undefined));
    if (!joinsAtPeak) await arrival;
    await work;
  }

  /** A slip is reported, but the page's work is still run or waited for. */
  private readWork(options: JumpOptions | (() => unknown)): () => unknown {
    const during: unknown = typeof options === 'function' ? options : options.during;
    if (typeof options === 'function' || (during && typeof during !== 'function'))
      this.host.warn('jump(): expected a function in `during`, as in jump({ during: () => … })');
    return () => (typeof during === 'function' ? (during as () => unknown)() : during);
  }

  private readDuration(duration: unknown): number {
    if (typeof duration === 'number' && duration >= 0 && duration <= LONGEST_SECONDS)
      return Math.max(SHORTEST_SECONDS, duration);
    if (duration !== undefined && duration !== null) {
      const given = typeof duration === 'number' ? duration : `a ${typeof duration}`;
      this.host.warn(`jump({ duration: ${given} }): expected 0 to ${LONGEST_SECONDS} seconds`);
    }
    return DEFAULT_SECONDS;
  }

  /** Where the stars cannot or must not move, the jump is a fade. */
  private get mayFly(): boolean {
    const { element } = this.host;
    const isCalm =
      element.motion === 'auto' && matchMedia('(prefers-reduced-motion: reduce)').matches;
    return isSeen(element) && !element.paused && element.speed > 0 && !isCalm;
  }

  private start(fullSeconds: number): Trip {
    const { host, holds } = this;
    const flies = this.mayFly && host.states.has('ready');
    const veil = new Veil(host.element, !flies);
    const seconds = flies ? fullSeconds : FADE_SECONDS;
    const fly = (leg: JumpLeg, share: number): number => {
      if (flies && host.states.has('ready')) host.fly(leg, seconds * share);
      return seconds * share;
    };
    const depart = async (): Promise<void> => {
      this.phase = 'departing';
      host.states.add('jumping');
      await veil.close(fly('depart', DEPARTURE_SHARE));
      this.phase = 'peak';
    };
    const arrive = async (): Promise<void> => {
      await peak;
      // A Set's iterator also visits the work that joins meanwhile.
      for (const hold of holds) await hold;
      holds.clear();
      this.phase = 'arriving';
      host.states.delete('jumping');
      await veil.open(fly('arrive', 1 - DEPARTURE_SHARE));
      // A tag that was paused or hidden on the way has not got there by itself.
      fly('none', 0);
      this.trip = undefined;
    };
    const peak = depart();
    return { peak, arrival: arrive() };
  }
}
