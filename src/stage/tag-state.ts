import type { TagMessage, TagUpdate } from '../bridge/messages.js';
import type { Protocol, Settings, View } from '../bridge/protocol.js';
import { StepClock } from './clock.js';
import type { Change, EffectHost } from './effect.js';
import { ScrollFollower } from './scroll-follower.js';

/** The stage's copy of what the page has said about a tag, as its effect sees it. */
export class TagState implements EffectHost<Protocol> {
  // The page's first update fills both before the effect is created.
  readonly settings = {} as Settings<Protocol>;
  view = {} as View;
  readonly content = {};
  readonly scroll = new ScrollFollower();
  clock = new StepClock(1);
  visible = false;
  private changed = new Set<string>();
  private revision = 0;
  private readonly refused = new Set<string>();

  constructor(
    private readonly send: (message: TagMessage) => void,
    readonly redraw: () => void,
  ) {}

  get time(): number {
    return this.clock.time;
  }

  get smoothedSpeed(): number {
    return this.clock.smoothedSpeed;
  }

  get progress(): number | null {
    const { progress } = this.settings;
    return typeof progress === 'number' ? progress : this.scroll.value;
  }

  get hasChanges(): boolean {
    return this.changed.size > 0;
  }

  notify(name: string, detail: unknown): void {
    this.send({ type: 'notice', name, detail });
  }

  refuse(property: string, reason: string): void {
    this.refused.add(property);
    this.send({ type: 'verdict', property, revision: this.revision, refusal: reason });
  }

  pardon(property: string): void {
    if (this.refused.delete(property))
      this.send({ type: 'verdict', property, revision: this.revision });
  }

  merge({ settings, content = {}, view, visible, scroll }: TagUpdate): void {
    if (settings) this.revision++;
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
        this.scroll.arrive();
        this.changed.add('progress');
      }
    }
    if (settings?.paused) this.clock.align();
    this.visible = visible ?? this.visible;
  }

  takeChanges(): ReadonlySet<Change<Protocol>> {
    const { changed } = this;
    this.changed = new Set();
    return changed;
  }
}
