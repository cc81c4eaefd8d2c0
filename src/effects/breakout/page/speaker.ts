import type { GameEventName, Sound } from '../messages.js';
import type { playSound } from './synthesiser.js';

/** An audio context costs CPU even in silence, so it sleeps this long after the last sound. */
const AWAKE_MS = 4000;

/** Makes no sound, and loads none, until the visitor has touched the game. */
export class Speaker {
  isMuted = false;
  private context?: AudioContext;
  private synthesise?: typeof playSound;
  private sleepTimer?: ReturnType<typeof setTimeout>;

  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => {
      clearTimeout(this.sleepTimer);
      void this.context?.close();
    });
  }

  /** Call it during a gesture: only then will a browser start a context. */
  unlock(): void {
    this.context ??= new AudioContext();
    this.stayAwake(this.context);
    // If the chunk fails to load, the game is silent until the next gesture tries again.
    import('./synthesiser.js').then(
      ({ playSound }) => (this.synthesise = playSound),
      () => undefined,
    );
  }

  play(name: Sound | GameEventName): void {
    if (!this.context || this.isMuted) return;
    this.stayAwake(this.context);
    this.synthesise?.(this.context, name);
  }

  private stayAwake(context: AudioContext): void {
    if (context.state === 'suspended') void context.resume();
    clearTimeout(this.sleepTimer);
    this.sleepTimer = setTimeout(() => void context.suspend(), AWAKE_MS);
  }
}
