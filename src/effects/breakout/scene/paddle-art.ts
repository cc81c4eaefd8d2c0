import type { WebGLRenderer } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import { STEP_SECONDS } from '../sim/field.js';
import { CANNON_INSET } from '../sim/lasers.js';
import { PADDLE_HALF_DEPTH } from '../sim/paddle.js';
import type { Rally } from '../sim/rally.js';
import type { Framing } from './framing.js';
import type { Lens } from './lens.js';
import { Pools } from './pools.js';
import { PRIZE_COLORS } from './prize-art.js';
import { Slabs, type SlabShape } from './slabs.js';
import { SPRITES } from './sprite-sheet.js';
import type { Sprites } from './sprites.js';
import { BLACK, type Theme } from './theme.js';

const HEIGHT = 0.6;
/** The spring on which it gives: its depth in units, its frequency and its decay. */
const GIVE_DEPTH = 0.6;
const GIVE_HERTZ = 4.5;
const GIVE_DECAY_SECONDS = 0.11;
const CANNON: SlabShape = {
  halfWidth: 0.26,
  halfDepth: 0.55,
  base: 0.4,
  top: 0.85,
  cornerRadius: 0.22,
  bevel: 0.14,
};

export class PaddleArt {
  private secondsSinceHit = 1;
  private readonly shape: SlabShape = { ...CANNON, base: 0, top: HEIGHT };

  private readonly framing: Framing;
  private readonly slabs: Slabs;
  private readonly pools: Pools;

  constructor(
    lens: Lens,
    private readonly sprites: Sprites,
  ) {
    this.framing = lens.framing;
    this.slabs = new Slabs(lens);
    this.pools = new Pools(lens);
  }

  hit(): void {
    this.secondsSinceHit = 0;
  }

  reset(): void {
    this.secondsSinceHit = 1;
  }

  step(): void {
    this.secondsSinceHit = Math.min(1, this.secondsSinceHit + STEP_SECONDS);
  }

  pose(rally: Rally, theme: Theme, blend: number, moving: Extent): void {
    const { framing, slabs, pools, shape, secondsSinceHit } = this;
    const { paddle, powers } = rally;
    const energy = Math.exp(-secondsSinceHit / GIVE_DECAY_SECONDS);
    const give = GIVE_DEPTH * energy * Math.sin(2 * Math.PI * GIVE_HERTZ * secondsSinceHit);
    shape.halfWidth = paddle.width / 2;
    // It looks deeper than it is, towards the back, where no ball touches it.
    shape.halfDepth =
      Math.max(PADDLE_HALF_DEPTH, rally.isClassic ? 0 : 0.42) * Math.max(1, framing.stretch);
    shape.cornerRadius = Math.min(shape.halfDepth, shape.halfWidth);
    shape.bevel = 0.55 * shape.cornerRadius;
    const x = paddle.previousX + (paddle.x - paddle.previousX) * blend;
    const front = paddle.previousZ + (paddle.z - paddle.previousZ) * blend - PADDLE_HALF_DEPTH;
    const z = front + (shape.halfDepth + give) / framing.stretch;
    const color = powers.has('sticky') ? PRIZE_COLORS.sticky : theme.paddle;

    const foot = framing.project(x, 0, z);
    if (theme.ground === 'dark') pools.dip(color, 0.3 + 0.4 * energy, theme.shine);
    else pools.dip(BLACK, 0.2);
    pools.put(foot.x, foot.y, (1.25 * shape.halfWidth + 1) * foot.scale, 1.3 * foot.scale);
    if (framing.grooveRadius && rally.seconds > 0) this.putKnob(x, theme);

    slabs.put(x, z, shape, color);
    for (let side = -1; side < 2 && powers.has('laser'); side += 2)
      slabs.put(x + side * (shape.halfWidth - CANNON_INSET), z - 0.25, CANNON, PRIZE_COLORS.laser);
    pools.addTo(moving);
    slabs.addTo(moving);
  }

  draw(renderer: WebGLRenderer): void {
    this.pools.flush(renderer);
    this.slabs.flush(renderer);
  }

  dispose(): void {
    this.slabs.dispose();
    this.pools.dispose();
  }

  /** It makes the groove read as a slider. */
  private putKnob(paddleX: number, theme: Theme): void {
    const { framing, sprites } = this;
    const { x, y, scale } = framing.project(paddleX, 0, framing.grooveZ);
    const radius = 0.72 * framing.grooveRadius * scale;
    sprites.dip(theme.ink, 0.12).put(SPRITES.disc, x, y, radius);
    sprites.dip(theme.ink, 0.5).put(SPRITES.wide, x, y, 0.55 * radius);
  }
}
