import type { Settings, View } from '../../../bridge/protocol.js';
import type { Extent } from '../../../geometry/extent.js';
import type { Frame, FrameInfo } from '../../../stage/effect.js';
import type { BreakoutProtocol, Skin } from '../messages.js';
import { STEP_SECONDS } from '../sim/constants.js';
import type { SimEvent } from '../sim/sim-events.js';
import type { Playfield } from '../sim/playfield.js';
import type { BrickWall } from '../sim/brick-wall.js';
import { BackgroundLayer } from './background-layer.js';
import { BallRenderer } from './ball-renderer.js';
import { BrickRenderer } from './brick-renderer.js';
import { ParticleEmitter } from './particle-emitter.js';
import { TableCamera } from './table-camera.js';
import { CameraUniforms } from './camera-uniforms.js';
import { PaddleRenderer } from './paddle-renderer.js';
import { addParticleSprites } from './particle-renderer.js';
import { PowerUpRenderer } from './power-up-renderer.js';
import { SpriteBatch } from './sprite-batch.js';
import { Theme } from './theme.js';

const REVEAL_SECONDS = 0.45;
/** Room for a busy frame, so that no buffer has to grow during a game. */
const MOVING_SPRITES = 768;

/** Draws a game, and holds the state that is only visual, such as particles and trails. */
export class GameRenderer {
  readonly camera = new TableCamera();
  theme!: Theme;
  private readonly cameraUniforms = new CameraUniforms(this.camera);
  private readonly sprites = new SpriteBatch(this.cameraUniforms, MOVING_SPRITES);
  private readonly background = new BackgroundLayer(this.cameraUniforms);
  private readonly emitter = new ParticleEmitter();
  private readonly balls = new BallRenderer(this.camera, this.sprites);
  private readonly paddle = new PaddleRenderer(this.cameraUniforms, this.sprites);
  private readonly powerUps = new PowerUpRenderer(this.camera, this.sprites);
  private brickRenderer?: BrickRenderer;
  private playedWall?: BrickWall;

  get isMoving(): boolean {
    return this.emitter.particles.isMoving;
  }

  applyStyle(settings: Settings<BreakoutProtocol>, { width, height }: View): void {
    this.camera.fit(width, height, settings.camera, settings.rules === 'classic');
    this.theme = new Theme(settings);
    this.brickRenderer = undefined;
  }

  /** Returns a promise only when there is an image, whose renderer is loaded on demand. */
  setSkin(owner: 'balls' | 'paddle', skin: Skin | undefined): Promise<void> | undefined {
    const renderer = this[owner];
    renderer.skin?.dispose();
    renderer.skin = undefined;
    return (
      skin &&
      import('./skin-renderer.js').then(({ SkinRenderer }) => {
        renderer.skin = new SkinRenderer(skin, this.cameraUniforms);
      })
    );
  }

  reset(seed: number): void {
    this.emitter.reset(seed);
    this.paddle.reset();
    this.playedWall = undefined;
  }

  step(playfield: Playfield): void {
    this.emitter.step();
    this.balls.step(playfield);
    this.paddle.step();
    this.revealBricks(this.brickRendererFor(playfield));
  }

  onSimEvent(playfield: Playfield, simEvent: SimEvent, x: number, z: number, value: number): void {
    if (simEvent === 'break' || simEvent === 'chip' || simEvent === 'restore')
      this.background.invalidate(z, x);
    if (simEvent === 'paddle') this.paddle.hit();
    this.emitter.onSimEvent(simEvent, x, z, value, this.brickRendererFor(playfield));
  }

  emitConfetti(playfield: Playfield): void {
    this.emitter.emitConfetti(this.brickRendererFor(playfield));
  }

  prepareFrame({ blend }: FrameInfo, playfield: Playfield, moving: Extent): void {
    const { theme, sprites } = this;
    this.background.addDirtyRects(moving, this.brickRendererFor(playfield));
    this.paddle.prepareFrame(playfield, theme, blend, moving);
    addParticleSprites(this.emitter.particles, sprites, this.camera, theme);
    this.powerUps.add(playfield, theme, blend);
    this.balls.add(playfield, theme, blend);
    sprites.addTo(moving);
    this.balls.skin?.addTo(moving);
  }

  draw(frame: Frame, playfield: Playfield): void {
    this.cameraUniforms.update(frame.pixelRatio);
    this.background.draw(frame, this.brickRendererFor(playfield));
    this.paddle.draw(frame.renderer);
    this.sprites.flush(frame.renderer);
    this.balls.skin?.draw(frame.renderer);
  }

  dispose(): void {
    this.background.dispose();
    this.paddle.dispose();
    this.sprites.dispose();
    this.balls.skin?.dispose();
  }

  /** Animates in every wall except the first, which is already on screen. */
  private revealBricks(brickRenderer: BrickRenderer): void {
    const { wall } = brickRenderer;
    const { grid } = wall;
    if (this.playedWall && this.playedWall !== wall) brickRenderer.revealedRows = 0;
    this.playedWall = wall;
    if (brickRenderer.revealedRows >= grid.rows) return;
    const firstNewRow = Math.ceil(brickRenderer.revealedRows);
    brickRenderer.revealedRows += (grid.rows * STEP_SECONDS) / REVEAL_SECONDS;
    for (let row = firstNewRow; row < brickRenderer.revealedRows; row++)
      this.background.invalidate(grid.z(row * grid.columns), grid.left, -grid.left);
  }

  private brickRendererFor({ wall }: Playfield): BrickRenderer {
    if (this.brickRenderer?.wall !== wall)
      this.brickRenderer = new BrickRenderer(wall, this.theme, this.camera);
    return this.brickRenderer;
  }
}
