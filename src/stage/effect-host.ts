import type { CanvasTile, EffectErrors, TagMessage, TagUpdate } from '../bridge/messages.js';
import type { Protocol, Settings, View } from '../bridge/protocol.js';
import { FixedStepClock } from './fixed-step-clock.js';
import { ScrollSmoother } from './scroll-smoother.js';

/** A parameter's property name, `view`, or `content.` and a name. */
export type Change<P extends Protocol> =
  (keyof Settings<P> & string) | `content.${keyof P['content'] & string}` | 'view';

/** An effect's inputs from the page, and its way to answer. The fields change: do not keep them. */
export class EffectHost<P extends Protocol = Protocol> {
  // The page's first update fills both before the effect is created.
  readonly settings = {} as Settings<P>;
  view = {} as View;
  readonly content: Partial<P['content']> = {};

  // These are for the stage, and not for the effect.
  readonly scroll = new ScrollSmoother();
  clock = new FixedStepClock(1);
  visible = false;
  tiles: readonly CanvasTile[] = [];
  private changed = new Set<string>();
  private deferredProgress?: number;
  private sequence = 0;
  private hadErrors = false;

  constructor(
    private readonly send: (message: TagMessage) => void,
    /** Asks for one frame although nothing moves. */
    readonly redraw: () => void,
  ) {}

  /** Simulated seconds at the last whole step. */
  get time(): number {
    return this.clock.time;
  }

  /** `speed`, eased in from 0. Use it to calm what would flash when sped up, without a jump. */
  get smoothedSpeed(): number {
    return this.clock.smoothedSpeed;
  }

  /**
   * From 0 to 1 while the page drives the main motion, else `null`. It can change between two
   * draws with no step, so read it in `draw`.
   */
  get progress(): number | null {
    const { progress } = this.settings as Record<string, unknown>;
    return typeof progress === 'number' ? progress : this.scroll.value;
  }

  get hasChanges(): boolean {
    return this.changed.size > 0;
  }

  get hasDeferredProgress(): boolean {
    return this.deferredProgress !== undefined;
  }

  /** Whether something has changed that may be invalid. A view or a progress never is. */
  get hasChangedInputs(): boolean {
    return [...this.changed].some((name) => name !== 'view' && name !== 'progress');
  }

  /** Calls the driver's handler of that name on the page. */
  notify<Name extends keyof P['notifications'] & string>(
    name: Name,
    detail: P['notifications'][Name],
  ): void {
    this.send({ type: 'notification', name, detail });
  }

  /** Call it only when the effect has been configured with every update so far. */
  sendErrors(errors: EffectErrors['errors']): void {
    if (errors.length || this.hadErrors)
      this.send({ type: 'errors', errors, sequence: this.sequence });
    this.hadErrors = errors.length > 0;
  }

  merge(
    { settings, content = {}, view, visible, scroll, tiles }: TagUpdate,
    sequence: number,
  ): void {
    this.sequence = sequence;
    Object.assign(this.settings, settings);
    Object.assign(this.content, content);
    for (const name in settings) this.changed.add(name);
    for (const name in content) this.changed.add(`content.${name}`);
    if (view) {
      this.view = view;
      this.changed.add('view');
    }
    if (scroll !== undefined) {
      this.scroll.target = scroll;
      // A tag that comes into view, or starts or stops following, has nothing to ease from.
      if (!this.visible || scroll === null || this.scroll.value === null) {
        this.scroll.snapToTarget();
        this.changed.add('progress');
      }
    }
    if (tiles) {
      // The picture moves between the tiles and the tag's own canvas.
      if (!tiles.length !== !this.tiles.length) this.changed.add('view');
      const before = new Map(this.tiles.map(({ top, canvas }) => [top, canvas]));
      this.tiles = tiles.map((tile) => ({ ...tile, canvas: tile.canvas ?? before.get(tile.top) }));
      this.redraw();
    }
    if (settings?.paused) this.clock.align();
    this.visible = visible ?? this.visible;
  }

  /**
   * Keeps a `progress` for a later frame, if the one before it has not been drawn yet. A page that
   * sets one in each of its frames races the stage's frames, so two may come before one frame and
   * none before the next, which shows as a stutter. Returns whether the update was kept.
   */
  deferProgress({ settings = {}, ...others }: TagUpdate): boolean {
    const { progress } = settings;
    const isAlone = Object.keys({ ...settings, ...others }).length === 1 && this.changed.size === 1;
    if (!isAlone || typeof progress !== 'number' || !this.changed.has('progress')) return false;
    this.deferredProgress = progress;
    return true;
  }

  mergeDeferredProgress(): void {
    const progress = this.deferredProgress;
    this.deferredProgress = undefined;
    if (progress !== undefined) this.merge({ settings: { progress } }, this.sequence);
  }

  takeChanges(): ReadonlySet<Change<P>> {
    const { changed } = this;
    this.changed = new Set();
    return changed;
  }
}
