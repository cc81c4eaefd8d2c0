import { Throttle } from '../bridge/throttle.js';
import { ancestorsOf } from '../element/ancestors.js';
import { windowOf } from '../element/window-of.js';
import {
  paintSnapshot,
  snapshotElement,
  type ElementPicture,
  type PaintOptions,
  type Resolution,
  type Snapshot,
} from './paint-element.js';
import { roundLength } from './rounded-box.js';

/** A page may change an attribute on every frame. */
const CHECK_INTERVAL_MS = 100;
/** After these, an element or something in it may have other styles or another image. */
const ELEMENT_EVENTS = [
  'load',
  'input',
  'transitionend',
  'animationend',
  'pointerover',
  'pointerout',
  'focusin',
  'focusout',
];

/** Calls `listener` after anything that can change how an element looks. It never polls. */
function watchAppearance(element: Element, listener: () => void, signal: AbortSignal): void {
  const view = windowOf(element);
  const { document } = view;
  const ancestors = ancestorsOf(element);
  const options = { signal, capture: true, passive: true };
  const mutations = new view.MutationObserver(listener);
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  for (const tree of [element, element.shadowRoot, document.head])
    if (tree) mutations.observe(tree, everything);
  for (const ancestor of ancestors) {
    mutations.observe(ancestor, { attributes: true });
    // A theme that fades in has its colours only at the end.
    ancestor.addEventListener(
      'transitionend',
      ({ target }) => target === ancestor && listener(),
      options,
    );
  }
  // Safari never fires `loadingdone`, but `ready` settles, and a new font resizes most elements.
  const sizes = new view.ResizeObserver(listener);
  sizes.observe(element);
  document.fonts.addEventListener('loadingdone', listener, options);
  for (const type of ELEMENT_EVENTS) element.addEventListener(type, listener, options);
  document.head.addEventListener('load', listener, options);
  // A theme switch may be a checkbox that CSS reads with `:has(:checked)`.
  document.addEventListener('change', listener, options);
  view.addEventListener('resize', listener, options);
  for (const query of ['(prefers-color-scheme: dark)', '(forced-colors: active)'])
    view.matchMedia(query).addEventListener('change', listener, options);
  signal.addEventListener('abort', () => {
    mutations.disconnect();
    sizes.disconnect();
  });
}

/** Paints one element, and reports when the picture is out of date. */
export class ElementPainter {
  /** Grows by one before each `onChange`, so it suits a content job's key. */
  version = 0;
  private paintedSignature?: string;
  private isChecking = false;
  private isCheckWanted = false;
  private readonly throttle = new Throttle(CHECK_INTERVAL_MS, () => void this.compare());

  /** It watches until `signal` aborts. */
  constructor(
    readonly element: Element,
    private readonly onChange: () => void,
    private readonly signal: AbortSignal,
    private readonly options: PaintOptions = {},
  ) {
    watchAppearance(element, this.check, signal);
  }

  /** As `paintElement()`. */
  async paint(resolution: Resolution, signal = this.signal): Promise<ElementPicture | undefined> {
    this.isCheckWanted = false;
    // If the element cannot be read, it is still watched, so that the author can repair it.
    const snapshot = await snapshotElement(this.element, this.options, signal).finally(() => {
      this.paintedSignature ??= '';
    });
    this.paintedSignature = this.signatureOf(snapshot);
    const { fonts } = this.element.ownerDocument;
    if (fonts.status === 'loading') void fonts.ready.then(this.check);
    if (this.isCheckWanted) this.check();
    return paintSnapshot(snapshot, resolution, signal);
  }

  /** Looks for a change, for a caller that knows of a cause that no observer reports. */
  readonly check = (): void => {
    this.isCheckWanted = true;
    if (this.paintedSignature !== undefined && !this.isChecking) this.throttle.request();
  };

  private signatureOf({ items, box }: Snapshot): string {
    const faces = [...this.element.ownerDocument.fonts].filter(({ status }) => status === 'loaded');
    return JSON.stringify([items, box, faces.length], (_, value: unknown) =>
      typeof value === 'number' ? roundLength(value) : value,
    );
  }

  private async compare(): Promise<void> {
    this.isChecking = true;
    this.isCheckWanted = false;
    // An element that cannot be read counts as changed, so that painting it reports why.
    const signature = await snapshotElement(this.element, this.options, this.signal).then(
      (snapshot) => this.signatureOf(snapshot),
      () => '',
    );
    this.isChecking = false;
    if (this.signal.aborted) return;
    if (signature !== this.paintedSignature) {
      this.paintedSignature = signature;
      this.version++;
      this.onChange();
    }
    if (this.isCheckWanted) this.check();
  }
}
