import type { Settings, View } from '../../../bridge/protocol.js';
import type { Extent } from '../../../geometry/extent.js';
import type { Frame, FrameInfo } from '../../../stage/effect.js';
import type { BreakoutProtocol, Skin } from '../messages.js';
import type { SimEvent } from '../sim/sim-events.js';
import type { Playfield } from '../sim/playfield.js';
import { BallRenderer } from './ball-renderer.js';
import { ParticleEmitter } from './particle-emitter.js';
import { TableCamera } from './table-camera.js';
import { CameraUniforms } from './camera-uniforms.js';
import { FloorGlowBatch } from './floor-glow-batch.js';
import { PaddleRenderer } from './paddle-renderer.js';
import { addParticleSprites } from './particle-renderer.js';
import { PowerUpRenderer } from './power-up-renderer.js';
import type { Scenery } from './scenery.js';
import { SpriteBatch } from './sprite-batch.js';
import { TableScenery } from './table-scenery.js';
import { Theme } from './theme.js';

/** Room for a busy frame, so that no buffer has to grow during a game. */
const MOVING_SPRITES = 768;

/** Draws a game, and holds the state that is only visual, such as particles and trails. */
export class GameRenderer {
  readonly camera = new TableCamera();
  theme!: Theme;
  readonly cameraUniforms = new CameraUniforms(this.camera);
  readonly sprites = new SpriteBatch(this.cameraUniforms, MOVING_SPRITES);
  private readonly emitter = new ParticleEmitter();
  private readonly lights = new FloorGlowBatch(this.cameraUniforms, 'light');
  private readonly balls = new BallRenderer(this.camera, this.sprites, this.lights);
  private readonly paddle = new PaddleRenderer(this.cameraUniforms, this.sprites);
  private readonly powerUps = new PowerUpRenderer(this.camera, this.sprites);
  private scenery: Scenery = new TableScenery(this.cameraUniforms, this.emitter);

  get isMoving(): boolean {
    return this.emitter.particles.isMoving || this.scenery.isMoving;
  }

  applyStyle(settings: Settings<BreakoutProtocol>, { width, height }: View): void {
    if (settings.bricks) this.camera.fitPage(width, height);
    else this.camera.fit(width, height, settings.camera, settings.rules === 'classic');
    this.theme = new Theme(settings);
    this.scenery.applyTheme?.(this.theme);
  }

  /** Without an argument, it returns to the table. Call `applyStyle()` and `reset()` next. */
  setScenery(scenery: Scenery = new TableScenery(this.cameraUniforms, this.emitter)): void {
    this.scenery.dispose();
    this.scenery = scenery;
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
    this.scenery.reset(seed);
  }

  step(playfield: Playfield): void {
    this.emitter.step();
    this.balls.step(playfield);
    this.paddle.step();
    this.scenery.step(playfield);
  }

  onSimEvent(playfield: Playfield, simEvent: SimEvent, x: number, z: number, value: number): void {
    this.scenery.onSimEvent(playfield, simEvent, x, z, value);
    if (simEvent === 'paddle') this.paddle.hit();
    this.emitter.onSimEvent(simEvent, x, z, this.theme);
  }

  emitConfetti(): void {
    this.emitter.emitConfetti(this.theme);
  }

  prepareFrame(frame: FrameInfo, playfield: Playfield, moving: Extent): void {
    const { blend } = frame;
    const { theme, sprites } = this;
    this.scenery.prepareFrame(playfield, blend, moving);
    this.paddle.prepareFrame(frame, playfield, theme, moving);
    addParticleSprites(this.emitter.particles, sprites, this.camera, theme);
    this.powerUps.add(playfield, theme, blend);
    this.balls.add(frame, playfield, theme);
    this.lights.addTo(moving);
    sprites.addTo(moving);
    this.balls.skin?.addTo(moving);
  }

  draw(frame: Frame, playfield: Playfield): void {
    this.cameraUniforms.update(frame.pixelRatio);
    this.scenery.draw(frame, playfield);
    this.lights.flush(frame.renderer);
    this.paddle.draw(frame);
    this.sprites.flush(frame.renderer);
    this.balls.skin?.draw(frame.renderer);
  }

  dispose(): void {
    this.scenery.dispose();
    this.paddle.dispose();
    this.lights.dispose();
    this.sprites.dispose();
    this.balls.skin?.dispose();
  }
}
