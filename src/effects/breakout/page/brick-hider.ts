import { windowOf } from '../../../element/window-of.js';

/** Characters of a text node. `text` is the node's whole text when they were measured. */
interface WordTarget {
  node: Text;
  text: string;
  start: number;
  end: number;
  /** The elements that underline it. In Firefox and Safari, a highlight leaves those lines. */
  decorators: readonly Element[];
}

/** A hole in an element, as the points of a CSS polygon. With all `pieces` gone, nothing of it is left. */
interface HoleTarget {
  element: Element;
  polygon: string[];
  pieces: number;
}

/** What must disappear from the page when a brick breaks. */
export type HideTarget = WordTarget | HoleTarget;

const ORIGIN = '-9999px -9999px';
/** Far larger than the element, so that its shadow and overflow stay. */
const OUTLINE = `${ORIGIN}, 99999px -9999px, 99999px 99999px, -9999px 99999px, ${ORIGIN}`;

/** Overrides a CSS property until the animation is cancelled. */
function hold(element: Element, property: string, value: string): Animation {
  return element.animate({ [property]: [value, value] }, { fill: 'forwards' });
}

function clipPathOf(holes: readonly HoleTarget[]): string {
  if (holes.length >= holes[0].pieces) return 'inset(50%)';
  // Each hole is reached from the origin and left by the same line, which encloses nothing.
  const loops = holes.map(({ polygon }) => `${polygon.join()}, ${polygon[0]}, ${ORIGIN}`);
  return `polygon(evenodd, ${OUTLINE}, ${loops.join()})`;
}

/**
 * Hides broken bricks without editing the DOM or moving anything: words with a transparent CSS
 * highlight, and the rest with a `clip-path` that a Web Animation holds.
 */
export class BrickHider {
  private readonly view: ReturnType<typeof windowOf>;
  private readonly name = `fx-broken-${Math.random().toString(36).slice(2)}`;
  private readonly targets = new Map<number, HideTarget[]>();
  private readonly broken = new Set<number>();
  private readonly clips = new Map<Element, { holes: HoleTarget[]; animation?: Animation }>();
  private readonly decorations = new Map<Element, Animation>();
  private readonly styledRoots = new Set<DocumentOrShadowRoot>();
  private sheet?: CSSStyleSheet;
  private highlight?: Highlight;
  private isEnabled = true;

  constructor(box: HTMLElement) {
    this.view = windowOf(box);
  }

  /** A brick that has left the tag's box keeps its old target, and so stays hidden. */
  setTargets(targets: ReadonlyMap<number, HideTarget[]>): void {
    for (const id of this.targets.keys()) if (!this.broken.has(id)) this.targets.delete(id);
    for (const [id, list] of targets) {
      this.targets.set(id, list);
      // A new style sheet restyles the page, which is best done before the ball flies.
      if ('node' in list[0]) this.addStyleTo(list[0].node);
    }
    this.applyAll();
  }

  setEnabled(isEnabled: boolean): void {
    if (isEnabled === this.isEnabled) return;
    this.isEnabled = isEnabled;
    this.applyAll();
  }

  hide(ids: readonly number[]): void {
    for (const id of ids) this.broken.add(id);
    this.apply(ids);
  }

  restore(): void {
    this.broken.clear();
    this.applyAll();
  }

  /** Restores the page, and lets go of all that belongs to it. */
  clear(): void {
    this.restore();
    this.targets.clear();
    for (const root of this.styledRoots)
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.sheet);
    this.styledRoots.clear();
  }

  private applyAll(): void {
    if (this.highlight) this.view.CSS.highlights.delete(this.name);
    this.highlight = undefined;
    for (const { animation } of this.clips.values()) animation?.cancel();
    for (const animation of this.decorations.values()) animation.cancel();
    this.clips.clear();
    this.decorations.clear();
    this.apply([...this.broken]);
  }

  private apply(ids: readonly number[]): void {
    if (!this.isEnabled) return;
    const changed = new Set<Element>();
    for (const target of ids.flatMap((id) => this.targets.get(id) ?? [])) {
      if ('node' in target) {
        this.hideWord(target);
        continue;
      }
      const clip = this.clips.get(target.element) ?? { holes: [] };
      clip.holes.push(target);
      this.clips.set(target.element, clip);
      changed.add(target.element);
    }
    for (const [element, clip] of this.clips) {
      if (!changed.has(element)) continue;
      clip.animation?.cancel();
      clip.animation = hold(element, 'clipPath', clipPathOf(clip.holes));
    }
  }

  private hideWord({ node, text, start, end, decorators }: WordTarget): void {
    if (node.data !== text) return;
    for (const element of decorators)
      if (!this.decorations.has(element))
        this.decorations.set(element, hold(element, 'textDecorationColor', 'transparent'));
    const { view } = this;
    if (!this.highlight)
      view.CSS.highlights.set(this.name, (this.highlight = new view.Highlight()));
    const ends = { startContainer: node, startOffset: start, endContainer: node, endOffset: end };
    this.highlight.add(new view.StaticRange(ends));
  }

  private addStyleTo(node: Text): void {
    const root = node.getRootNode() as Document | ShadowRoot;
    if (this.styledRoots.has(root) || !node.isConnected) return;
    if (!this.sheet) {
      this.sheet = new this.view.CSSStyleSheet();
      this.sheet.replaceSync(`::highlight(${this.name}) { color: transparent }`);
    }
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.sheet];
    this.styledRoots.add(root);
  }
}
