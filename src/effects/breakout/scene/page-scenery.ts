import { MathUtils, type Texture } from 'three';
import type { Bounds } from '../../../geometry/bounds.js';
import type { Extent } from '../../../geometry/extent.js';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import { createTexture } from '../../../stage/texture.js';
import type { BreakoutProtocol, PageLayout, PagePicture } from '../messages.js';
import { STEP_SECONDS } from '../sim/constants.js';
import { PageWall } from '../sim/page-wall.js';
import type { Playfield } from '../sim/playfield.js';
import type { SimEvent } from '../sim/sim-events.js';
import type { FreeFormLevel, WallCallbacks } from '../sim/wall.js';
import type { GameRenderer } from './game-renderer.js';
import { PageShards, type Shard } from './page-shards.js';
import { PictureBatch } from './picture-batch.js';
import type { Scenery } from './scenery.js';
import { SPRITES } from './sprite-sheet.js';
import { WHITE } from './theme.js';

const { inverseLerp } = MathUtils;

const NO_BRICKS: PageLayout = { width: 1, height: 1, bricks: [] };
/** A shard shrinks to nothing in this last part of its life. */
const SHRINK_FRACTION = 0.35;

interface Picture {
  texture: Texture;
  area: Bounds;
  /** Those that the next frame shows. */
  shards: Shard[];
}

/** The stage's side of a game with `bricks`. The page shows the bricks, so only their shards are drawn. */
export class PageScenery implements Scenery, FreeFormLevel {
  private readonly shards = new PageShards();
  private readonly batch: PictureBatch;
  private readonly pictures = new Map<number, Picture>();
  private readonly corners = new Float32Array(16);
  private wall?: PageWall;
  private brokenIds: number[] = [];
  /** How long before the last step the frame lies. */
  private lagSeconds = 0;

  constructor(
    private readonly host: EffectHost<BreakoutProtocol>,
    private readonly renderer: Pick<GameRenderer, 'camera' | 'cameraUniforms' | 'sprites'>,
  ) {
    this.batch = new PictureBatch(renderer.cameraUniforms);
  }

  get isMoving(): boolean {
    return this.shards.isMoving;
  }

  private get layout(): PageLayout {
    return this.host.content.page ?? NO_BRICKS;
  }

  createWall(callbacks: WallCallbacks): PageWall {
    this.host.notify('rebuilt', undefined);
    return (this.wall = new PageWall(this.layout, callbacks));
  }

  /** Takes up the page's newest layout. */
  layOut(): void {
    this.wall?.layOut(this.layout);
    this.keepPictures(new Set(this.layout.bricks.map(({ source }) => source.pictureId)));
  }

  addPicture(id: number, { bitmap, area }: PagePicture): void {
    this.pictures.set(id, { texture: createTexture(bitmap), area, shards: [] });
  }

  reset(seed: number): void {
    this.shards.reset(seed);
  }

  step(): void {
    this.shards.step();
    if (this.brokenIds.length) this.host.notify('broken', this.brokenIds.splice(0));
  }

  onSimEvent({ balls }: Playfield, simEvent: SimEvent, x: number, z: number, cell: number): void {
    if (simEvent !== 'break' || !this.wall) return;
    const brick = this.wall.layout.bricks[cell];
    const ball = balls.find((candidate) => Math.hypot(candidate.x - x, candidate.z - z) < 5);
    const from = this.renderer.camera.project(ball?.x ?? x, 0, ball?.z ?? z);
    this.shards.shatter(brick, from.x, from.y);
    this.brokenIds.push(brick.id);
  }

  prepareFrame(_playfield: Playfield, blend: number, moving: Extent): void {
    this.lagSeconds = (1 - blend) * STEP_SECONDS;
    for (const { shards } of this.pictures.values()) shards.length = 0;
    if (!this.isMoving) return;
    for (const shard of this.shards.pool) {
      if (shard.age >= shard.lifetime) continue;
      const picture = this.pictures.get(shard.brick.source.pictureId);
      if (!picture) {
        this.addPlainShard(shard);
        continue;
      }
      picture.shards.push(shard);
      moving.addVertices(this.cornersOf(shard, picture.area), 4, 4);
    }
  }

  draw({ renderer }: Frame): void {
    const { batch } = this;
    batch.setColor(WHITE);
    for (const { texture, area, shards } of this.pictures.values()) {
      for (const shard of shards) batch.addCorners(this.cornersOf(shard, area));
      batch.draw(renderer, texture);
    }
  }

  dispose(): void {
    this.keepPictures(new Set());
    this.batch.dispose();
  }

  private keepPictures(ids: ReadonlySet<number>): void {
    for (const [id, { texture }] of this.pictures) {
      if (ids.has(id)) continue;
      texture.dispose();
      this.pictures.delete(id);
    }
  }

  private ageOf(shard: Shard): number {
    return Math.max(0, shard.age - this.lagSeconds);
  }

  private sizeOf(shard: Shard): number {
    return Math.min(1, (1 - this.ageOf(shard) / shard.lifetime) / SHRINK_FRACTION);
  }

  private addPlainShard(shard: Shard): void {
    const age = this.ageOf(shard);
    const half = 0.6 * Math.abs(shard.corners[0]) * this.sizeOf(shard);
    this.renderer.sprites
      .setColor(shard.brick.color)
      .add(SPRITES.shard, shard.x(age), shard.y(age), half, half, shard.spin * age);
  }

  /** The result is valid until the next call. */
  private cornersOf(shard: Shard, area: Bounds): Float32Array {
    const { corners } = this;
    const { source } = shard.brick;
    const age = this.ageOf(shard);
    const size = this.sizeOf(shard);
    const cosine = size * Math.cos(shard.spin * age);
    const sine = size * Math.sin(shard.spin * age);
    for (let corner = 0; corner < 4; corner++) {
      const right = shard.corners[2 * corner];
      const down = shard.corners[2 * corner + 1];
      const across = inverseLerp(source.left, source.right, shard.homeX + right);
      const along = inverseLerp(source.top, source.bottom, shard.homeY + down);
      corners[4 * corner] = shard.x(age) + right * cosine - down * sine;
      corners[4 * corner + 1] = shard.y(age) + right * sine + down * cosine;
      corners[4 * corner + 2] = inverseLerp(area.left, area.right, across);
      corners[4 * corner + 3] = inverseLerp(area.top, area.bottom, along);
    }
    return corners;
  }
}
