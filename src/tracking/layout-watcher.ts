import { ancestorsOf } from '../element/ancestors.js';
import { windowOf } from '../element/window-of.js';
import { MoveSensors } from './move-sensors.js';

const MUTATIONS = { subtree: true, childList: true, attributes: true, characterData: true };
const ANIMATION_EVENTS = ['transition', 'animation'].flatMap((kind) =>
  ['start', 'end', 'cancel'].map((phase) => kind + phase),
);
/** The names in a keyframe that move nothing, in CSS's spelling or in JavaScript's. */
const PAINT_ONLY =
  /^(offset|computedOffset|easing|composite|opacity)$|color|shadow|filter|^(background|outline|fill|stroke|mask|clip)/i;

export interface LayoutListener {
  /** The tracked elements may have moved, or others may match now. */
  moved(): void;
  /** The inside of this tracked element may have changed too. With no element, that of all. */
  changed(element?: Element): void;
}

/** The nearest of an element and its ancestors that does not scroll with its parent. */
function pinnedAncestor(chain: Element[], cache: Map<Element, boolean>): Element | undefined {
  return chain.find((element) => {
    if (!cache.has(element))
      cache.set(element, /fixed|sticky/.test(getComputedStyle(element).position));
    return cache.get(element);
  });
}

const movesSomething = (effect: KeyframeEffect): boolean =>
  effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => !PAINT_ONLY.test(name)));

/** Listens for everything that can move elements against a tag. It reads no layout by itself. */
export class LayoutWatcher {
  private readonly abort = new AbortController();
  private readonly mutations: MutationObserver;
  private readonly sizes: ResizeObserver;
  private readonly sensors = new MoveSensors(() => this.listener.moved());
  private readonly roots: (Document | ShadowRoot)[];
  private readonly tagChain: Element[];
  private tracked = new Set<Element>();
  private ancestors = new Set<Element>();
  /** The ancestors that hold the tag or a tracked element, but not both. */
  private separating = new Set<Element>();
  /** Whether the tag or an element is fixed or sticky, so that any scroll can part them. */
  private isPinnedApart = false;

  constructor(
    private readonly tag: Element,
    private readonly listener: LayoutListener,
    ignoresScroll = false,
  ) {
    const view = windowOf(tag);
    const options = { signal: this.abort.signal, capture: true, passive: true };
    this.tagChain = [tag, ...ancestorsOf(tag)];
    // Neither mutations nor most of these events leave a shadow root.
    this.roots = [...new Set(this.tagChain.map((element) => element.getRootNode() as Document))];
    this.mutations = new view.MutationObserver((records) => this.mutated(records));
    this.sizes = new view.ResizeObserver(() => listener.moved());
    this.sizes.observe(tag);
    for (const root of this.roots) {
      this.mutations.observe(root, MUTATIONS);
      root.addEventListener('load', (event) => this.loaded(event.target as Element), options);
      for (const type of ANIMATION_EVENTS)
        root.addEventListener(type, (event) => this.animated(event), options);
      if (!ignoresScroll) root.addEventListener('scroll', (event) => this.scrolled(event), options);
    }
    view.addEventListener('resize', () => listener.changed(), options);
    view.document.fonts.addEventListener('loadingdone', () => listener.changed(), options);
  }

  /** Reports the mutations that the observer has not delivered yet. */
  flush(): void {
    this.mutated(this.mutations.takeRecords());
  }

  /** Watches these elements from now on. It yields wherever the caller may pause. */
  *watch(elements: readonly Element[]): Generator<undefined> {
    const { tagChain, sensors, sizes } = this;
    const tracked = new Set(elements);
    const ancestors = new Set(tagChain);
    const separating = new Set<Element>();
    const pinnedCache = new Map<Element, boolean>();
    const tagPin = pinnedAncestor(tagChain, pinnedCache);
    let isPinnedApart = false;
    for (const element of this.tracked) {
      if (tracked.has(element)) continue;
      if (element !== this.tag) sizes.unobserve(element);
      sensors.remove(element);
    }
    for (const element of elements) {
      yield;
      if (this.abort.signal.aborted) return;
      if (!this.tracked.has(element)) sizes.observe(element);
      const chain = [element, ...ancestorsOf(element)];
      const common = chain.find((ancestor) => tagChain.includes(ancestor));
      for (const ancestor of chain) ancestors.add(ancestor);
      for (const side of common ? [chain, tagChain] : [])
        for (const ancestor of side.slice(0, side.indexOf(common as Element)))
          separating.add(ancestor);
      const scrollsWithTag = pinnedAncestor(chain, pinnedCache) === tagPin;
      isPinnedApart ||= !scrollsWithTag;
      // Scrolling would set off a sensor whose root scrolls, or whose element is pinned.
      const canSense = common && common !== element && scrollsWithTag;
      if (canSense && !/auto|scroll/.test(getComputedStyle(common).overflowY))
        sensors.place(element, common);
      else sensors.remove(element);
    }
    Object.assign(this, { tracked, ancestors, separating, isPinnedApart });
    this.awaitFonts();
  }

  /** Reports each running animation that moves an element against the tag. */
  reportAnimations(): void {
    for (const { effect, playState, timeline } of this.roots.flatMap((root) =>
      root.getAnimations(),
    )) {
      const { target, pseudoElement } = effect as KeyframeEffect;
      // A scroll-driven animation counts as running even while nothing scrolls.
      const isTimed = timeline === this.tag.ownerDocument.timeline;
      if (playState !== 'running' || !target || pseudoElement) continue;
      const owners = this.trackedAround(target);
      if (!owners.length && !this.separating.has(target)) continue;
      if (!movesSomething(effect as KeyframeEffect)) continue;
      if (!isTimed) this.isPinnedApart = true;
      else if (owners.length) owners.forEach((owner) => this.listener.changed(owner));
      else this.listener.moved();
    }
  }

  stop(): void {
    this.abort.abort();
    this.mutations.disconnect();
    this.sizes.disconnect();
    this.sensors.clear();
  }

  private trackedAround(node: Node): Element[] {
    const element = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : node.parentElement;
    return element ? [element, ...ancestorsOf(element)].filter((it) => this.tracked.has(it)) : [];
  }

  private touched(node: Node): void {
    this.listener.moved();
    for (const element of this.trackedAround(node)) this.listener.changed(element);
  }

  private mutated(records: MutationRecord[]): void {
    const targets = new Set<Node>();
    for (const { target, attributeName } of records) {
      // A page may set the tag's own attributes in every frame, and they move nothing.
      if (target === this.tag && attributeName && !/^(class|style|dir)$/.test(attributeName))
        continue;
      if (
        attributeName &&
        this.ancestors.has(target as Element) &&
        !this.tracked.has(target as Element)
      )
        return this.listener.changed();
      targets.add(target);
    }
    for (const target of targets) {
      if (/^(HEAD|STYLE)$/.test(target.nodeName)) return this.listener.changed();
      this.touched(target);
    }
  }

  private loaded(target: Element): void {
    if (target.localName === 'link') this.listener.changed();
    else this.touched(target);
  }

  private animated(event: Event): void {
    if (!PAINT_ONLY.test((event as Partial<TransitionEvent>).propertyName ?? ''))
      this.touched(event.target as Element);
  }

  private scrolled({ target }: Event): void {
    if (this.isPinnedApart || this.separating.has(target as Element)) this.listener.moved();
    // The tag and the elements inside a scroller move together.
    if (!this.tagChain.includes(target as Element))
      for (const element of this.trackedAround(target as Node)) this.listener.changed(element);
  }

  /** Safari never fires `loadingdone` (WebKit bug 304091). */
  private awaitFonts(): void {
    const { fonts } = this.tag.ownerDocument;
    if (fonts.status !== 'loading') return;
    void fonts.ready.then(() => this.abort.signal.aborted || this.listener.changed());
  }
}
