import type { GameEventName, Sound } from '../messages.js';
import type { playSound } from './synthesiser.js';

/** An audio context uses CPU even when silent, so it is suspended this long after the last sound. */
const SUSPEND_AFTER_MS = 4000;

/** Makes no sound, and loads none, until the visitor has touched the game. */
export class SoundPlayer {
  isMuted = false;
  private context?: AudioContext;
  private synthesise?: typeof playSound;
  private suspendTimer?: ReturnType<typeof setTimeout>;

  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => {
      clearTimeout(this.suspendTimer);
      void this.context?.close();
    });
  }

  /** Call it during a gesture: only then will a browser start a context. */
  unlock(): void {
    this.context ??= new AudioContext();
    this.keepRunning(this.context);
    // If the chunk fails to load, the game is silent until the next gesture tries again.
    import('./synthesiser.js').then(
      ({ playSound }) => (this.synthesise = playSound),
      () => undefined,
    );
  }

  play(name: Sound | GameEventName): void {
    if (!this.context || this.isMuted) return;
    this.keepRunning(this.context);
    this.synthesise?.(this.context, name);
  }

  private keepRunning(context: AudioContext): void {
    if (context.state === 'suspended') void context.resume();
    clearTimeout(this.suspendTimer);
    this.suspendTimer = setTimeout(() => void context.suspend(), SUSPEND_AFTER_MS);
  }
}
