import type { Extent } from '../../../geometry/extent.js';
import type { Frame } from '../../../stage/effect.js';
import type { Playfield } from '../sim/playfield.js';
import type { SimEvent } from '../sim/sim-events.js';
import type { Theme } from './theme.js';

/** What is drawn below the paddle and the balls: the table with its bricks, or a page's debris. */
export interface Scenery {
  readonly isMoving: boolean;
  /** Also called when the camera has changed. */
  applyTheme?(theme: Theme): void;
  reset(seed: number): void;
  step(playfield: Playfield): void;
  onSimEvent(playfield: Playfield, simEvent: SimEvent, x: number, z: number, value: number): void;
  prepareFrame(playfield: Playfield, blend: number, moving: Extent): void;
  draw(frame: Frame, playfield: Playfield): void;
  dispose(): void;
}
