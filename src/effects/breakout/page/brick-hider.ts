import { windowOf } from '../../../element/window-of.js';
import { spansLeftIn, type Decorator, type TextSpan } from './text-decorations.js';

/** `text` is the node's whole text when the word was measured. */
interface WordTarget extends TextSpan {
  text: string;
  decorators: readonly Decorator[];
}

/** An underlined element that has lost words, and the ranges that draw the rest of its line. */
interface TrimmedLine {
  animation: Animation;
  broken: TextSpan[];
  ranges: StaticRange[];
}

interface NamedHighlight {
  name: string;
  highlight: Highlight;
}

/** A hole in an element, as the points of a CSS polygon. With all `pieces` gone, nothing of it is left. */
interface HoleTarget {
  element: Element;
  polygon: string[];
  pieces: number;
}

/** What must disappear from the page when a brick breaks. */
export type HideTarget = WordTarget | HoleTarget;

const HIDDEN = 'color: transparent';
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
  private readonly lines = new Map<Element, TrimmedLine>();
  /** By the CSS that each applies. */
  private readonly highlights = new Map<string, NamedHighlight>();
  private readonly styledRoots = new Set<DocumentOrShadowRoot>();
  private readonly sheet: CSSStyleSheet;
  private isEnabled = true;

  constructor(box: HTMLElement) {
    this.view = windowOf(box);
    this.sheet = new this.view.CSSStyleSheet();
  }

  /** A brick that has left the tag's box keeps its old target, and so stays hidden. */
  setTargets(targets: ReadonlyMap<number, HideTarget[]>): void {
    for (const id of this.targets.keys()) if (!this.broken.has(id)) this.targets.delete(id);
    for (const [id, list] of targets) {
      this.targets.set(id, list);
      // A new style sheet restyles the page, which is best done before the ball flies.
      if (!('node' in list[0])) continue;
      this.prepareHighlight(HIDDEN, list[0].node);
      for (const { css, element } of list[0].decorators) this.prepareHighlight(css, element);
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
    for (const { name, highlight } of this.highlights.values()) {
      this.view.CSS.highlights.delete(name);
      highlight.clear();
    }
    for (const { animation } of this.clips.values()) animation?.cancel();
    for (const { animation } of this.lines.values()) animation.cancel();
    this.clips.clear();
    this.lines.clear();
    this.apply([...this.broken]);
  }

  private apply(ids: readonly number[]): void {
    if (!this.isEnabled) return;
    const changed = new Set<Element>();
    const trimmed = new Map<Element, string>();
    for (const target of ids.flatMap((id) => this.targets.get(id) ?? [])) {
      if ('node' in target) {
        if (target.node.data !== target.text) continue;
        this.addRange(HIDDEN, target);
        for (const { element, css } of target.decorators) {
          this.lineOf(element).broken.push(target);
          trimmed.set(element, css);
        }
        continue;
      }
      const clip = this.clips.get(target.element) ?? { holes: [] };
      clip.holes.push(target);
      this.clips.set(target.element, clip);
      changed.add(target.element);
    }
    for (const [element, css] of trimmed) this.redrawLine(element, css);
    for (const [element, clip] of this.clips) {
      if (!changed.has(element)) continue;
      clip.animation?.cancel();
      clip.animation = hold(element, 'clipPath', clipPathOf(clip.holes));
    }
  }

  /**
   * In Firefox and Safari, a transparent highlight leaves a word's underline. So the element's own
   * line is hidden, and a highlight draws it again under the words that are left.
   */
  private lineOf(element: Element): TrimmedLine {
    const line = this.lines.get(element) ?? {
      animation: hold(element, 'textDecorationColor', 'transparent'),
      broken: [],
      ranges: [],
    };
    this.lines.set(element, line);
    return line;
  }

  private redrawLine(element: Element, css: string): void {
    const line = this.lineOf(element);
    for (const range of line.ranges) this.highlightFor(css).highlight.delete(range);
    line.ranges = [...spansLeftIn(element, line.broken)].map((span) => this.addRange(css, span));
  }

  private addRange(css: string, { node, start, end }: TextSpan): StaticRange {
    const { name, highlight } = this.highlightFor(css);
    const ends = { startContainer: node, startOffset: start, endContainer: node, endOffset: end };
    const range = new this.view.StaticRange(ends);
    if (!highlight.size) this.view.CSS.highlights.set(name, highlight);
    highlight.add(range);
    return range;
  }

  private highlightFor(css: string): NamedHighlight {
    const { highlights, view } = this;
    let named = highlights.get(css);
    if (!named) {
      named = { name: `${this.name}-${highlights.size}`, highlight: new view.Highlight() };
      highlights.set(css, named);
      this.sheet.insertRule(`::highlight(${named.name}) { ${css} }`);
    }
    return named;
  }

  private prepareHighlight(css: string, node: Node): void {
    this.highlightFor(css);
    const root = node.getRootNode() as Document | ShadowRoot;
    if (this.styledRoots.has(root) || !node.isConnected) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.sheet];
    this.styledRoots.add(root);
  }
}
