import type { Extent } from '../../../geometry/extent.js';
import type { Frame } from '../../../stage/effect.js';
import type { BrickWall } from '../sim/brick-wall.js';
import { STEP_SECONDS } from '../sim/constants.js';
import type { Playfield } from '../sim/playfield.js';
import type { SimEvent } from '../sim/sim-events.js';
import { BackgroundLayer } from './background-layer.js';
import { BrickRenderer } from './brick-renderer.js';
import type { CameraUniforms } from './camera-uniforms.js';
import type { ParticleEmitter } from './particle-emitter.js';
import type { Scenery } from './scenery.js';
import type { Theme } from './theme.js';

const REVEAL_SECONDS = 0.45;

/** The table and its grid of bricks. */
export class TableScenery implements Scenery {
  readonly isMoving = false;
  private readonly background: BackgroundLayer;
  private theme!: Theme;
  private brickRenderer?: BrickRenderer;
  private playedWall?: BrickWall;

  constructor(
    private readonly cameraUniforms: CameraUniforms,
    private readonly emitter: ParticleEmitter,
  ) {
    this.background = new BackgroundLayer(cameraUniforms);
  }

  applyTheme(theme: Theme): void {
    this.theme = theme;
    this.brickRenderer = undefined;
  }

  reset(): void {
    this.playedWall = undefined;
  }

  /** Animates in every wall except the first, which is already on screen. */
  step(playfield: Playfield): void {
    const brickRenderer = this.brickRendererFor(playfield);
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

  onSimEvent(playfield: Playfield, simEvent: SimEvent, x: number, z: number, value: number): void {
    if (simEvent === 'break' || simEvent === 'chip' || simEvent === 'restore')
      this.background.invalidate(z, x);
    this.emitter.onBrickEvent(simEvent, x, z, value, this.brickRendererFor(playfield));
  }

  prepareFrame(playfield: Playfield, _blend: number, moving: Extent): void {
    this.background.addDirtyRects(moving, this.brickRendererFor(playfield));
  }

  draw(frame: Frame, playfield: Playfield): void {
    this.background.draw(frame, this.brickRendererFor(playfield));
  }

  dispose(): void {
    this.background.dispose();
  }

  private brickRendererFor({ wall }: Playfield): BrickRenderer {
    if (this.brickRenderer?.wall !== wall)
      this.brickRenderer = new BrickRenderer(
        wall as BrickWall,
        this.theme,
        this.cameraUniforms.camera,
      );
    return this.brickRenderer;
  }
}
