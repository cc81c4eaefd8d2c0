import type { Settings, View } from '../../../bridge/protocol.js';
import type { Extent } from '../../../geometry/extent.js';
import type { Frame, FrameInfo } from '../../../stage/effect.js';
import type { BreakoutProtocol } from '../messages.js';
import { STEP_SECONDS, type Happening } from '../sim/field.js';
import type { Rally } from '../sim/rally.js';
import type { Wall } from '../sim/wall.js';
import { Backdrop } from './backdrop.js';
import { BallArt } from './ball-art.js';
import { Brickwork } from './brickwork.js';
import { Fireworks } from './fireworks.js';
import { Framing } from './framing.js';
import { Lens } from './lens.js';
import { PaddleArt } from './paddle-art.js';
import { putParticles } from './particle-art.js';
import { PrizeArt } from './prize-art.js';
import { Sprites } from './sprites.js';
import { Theme } from './theme.js';

const LAYING_SECONDS = 0.45;
/** Room for a busy frame, so that no buffer has to grow during a game. */
const MOVING_SPRITES = 768;

/** Draws a game, and keeps what belongs only to its look. */
export class Artist {
  readonly framing = new Framing();
  theme!: Theme;
  private readonly lens = new Lens(this.framing);
  private readonly sprites = new Sprites(this.lens, MOVING_SPRITES);
  private readonly backdrop = new Backdrop(this.lens);
  private readonly fireworks = new Fireworks();
  private readonly balls = new BallArt(this.framing, this.sprites);
  private readonly paddle = new PaddleArt(this.lens, this.sprites);
  private readonly prizes = new PrizeArt(this.framing, this.sprites);
  private brickwork?: Brickwork;
  private playedWall?: Wall;

  get isMoving(): boolean {
    return this.fireworks.particles.isMoving;
  }

  restyle(settings: Settings<BreakoutProtocol>, { width, height }: View): void {
    this.framing.fit(width, height, settings.camera, settings.rules === 'classic');
    this.theme = new Theme(settings);
    this.brickwork = undefined;
  }

  reset(seed: number): void {
    this.fireworks.reset(seed);
    this.paddle.reset();
    this.playedWall = undefined;
  }

  step(rally: Rally): void {
    this.fireworks.step();
    this.balls.step(rally);
    this.paddle.step();
    this.layBricks(this.brickworkOf(rally));
  }

  show(rally: Rally, happening: Happening, x: number, z: number, value: number): void {
    if (happening === 'break' || happening === 'chip' || happening === 'mend')
      this.backdrop.touch(z, x);
    if (happening === 'paddle') this.paddle.hit();
    this.fireworks.show(happening, x, z, value, this.brickworkOf(rally));
  }

  celebrate(rally: Rally): void {
    this.fireworks.celebrate(this.brickworkOf(rally));
  }

  pose({ blend }: FrameInfo, rally: Rally, moving: Extent): void {
    const { theme, sprites } = this;
    this.backdrop.addChanges(moving, this.brickworkOf(rally));
    this.paddle.pose(rally, theme, blend, moving);
    putParticles(this.fireworks.particles, sprites, this.framing, theme);
    this.prizes.put(rally, theme, blend);
    this.balls.put(rally, theme, blend);
    sprites.addTo(moving);
  }

  draw(frame: Frame, rally: Rally): void {
    this.lens.focus(frame.pixelRatio);
    this.backdrop.draw(frame, this.brickworkOf(rally));
    this.paddle.draw(frame.renderer);
    this.sprites.flush(frame.renderer);
  }

  dispose(): void {
    this.backdrop.dispose();
    this.paddle.dispose();
    this.sprites.dispose();
  }

  /** Every wall but the first, which the visitor has been looking at. */
  private layBricks(brickwork: Brickwork): void {
    const { wall } = brickwork;
    const { grid } = wall;
    if (this.playedWall && this.playedWall !== wall) brickwork.laidRows = 0;
    this.playedWall = wall;
    if (brickwork.laidRows >= grid.rows) return;
    const firstNewRow = Math.ceil(brickwork.laidRows);
    brickwork.laidRows += (grid.rows * STEP_SECONDS) / LAYING_SECONDS;
    for (let row = firstNewRow; row < brickwork.laidRows; row++)
      this.backdrop.touch(grid.z(row * grid.columns), grid.left, -grid.left);
  }

  private brickworkOf({ wall }: Rally): Brickwork {
    if (this.brickwork?.wall !== wall)
      this.brickwork = new Brickwork(wall, this.theme, this.framing);
    return this.brickwork;
  }
}
