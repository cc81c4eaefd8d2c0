import type { GameEventName, Sound } from '../messages.js';

interface Voice {
  wave: OscillatorType;
  /** Semitones from A at 440 Hz, played one after another. */
  notes: readonly number[];
  noteSeconds: number;
  volume: number;
  /** Semitones by which each note slides. */
  slide?: number;
}

const VOICES: Partial<Record<Sound | GameEventName, Voice>> = {
  bounce: { wave: 'sine', notes: [-9], noteSeconds: 0.06, volume: 0.1 },
  paddle: { wave: 'triangle', notes: [-14], noteSeconds: 0.12, volume: 0.22, slide: 5 },
  chip: { wave: 'square', notes: [-2], noteSeconds: 0.05, volume: 0.035 },
  break: { wave: 'triangle', notes: [3], noteSeconds: 0.16, volume: 0.16 },
  explode: { wave: 'sawtooth', notes: [-22], noteSeconds: 0.25, volume: 0.08, slide: -14 },
  shoot: { wave: 'square', notes: [17], noteSeconds: 0.07, volume: 0.02, slide: -14 },
  catch: { wave: 'sine', notes: [7, 10, 15], noteSeconds: 0.07, volume: 0.16 },
  miss: { wave: 'triangle', notes: [-9], noteSeconds: 0.45, volume: 0.2, slide: -12 },
  clear: { wave: 'triangle', notes: [3, 7, 10, 15, 19], noteSeconds: 0.11, volume: 0.18 },
  gameover: { wave: 'sine', notes: [-2, -5, -9, -14], noteSeconds: 0.24, volume: 0.16 },
};
/**
 * Each brick that breaks before the ball returns to the paddle plays the next note of a pentatonic
 * scale.
 */
const STREAK_STEPS = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const ATTACK_SECONDS = 0.004;

const streaks = new WeakMap<BaseAudioContext, number>();
const hertz = (semitones: number): number => 440 * 2 ** (semitones / 12);

export function playSound(context: BaseAudioContext, name: Sound | GameEventName): void {
  const voice = VOICES[name];
  if (!voice) return;
  const streak = name === 'paddle' || name === 'miss' ? 0 : (streaks.get(context) ?? 0);
  streaks.set(context, name === 'break' ? Math.min(streak + 1, STREAK_STEPS.length - 1) : streak);
  voice.notes.forEach((note, index) => {
    const pitch = note + (name === 'break' ? STREAK_STEPS[streak] : 0);
    const start = context.currentTime + index * voice.noteSeconds;
    const end = start + 1.5 * voice.noteSeconds;
    const oscillator = new OscillatorNode(context, { type: voice.wave });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency
      .setValueAtTime(hertz(pitch), start)
      .exponentialRampToValueAtTime(hertz(pitch + (voice.slide ?? 0)), end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(voice.volume, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  });
}
