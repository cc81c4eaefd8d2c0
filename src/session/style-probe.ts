import { nextTask } from '../bridge/yield.js';
import type { CssFont } from '../content/font.js';
import { adoptStyles } from '../element/adopt-styles.js';
import type { Rgba } from '../params/param.js';

const WATCHED = [
  'color',
  'background-color',
  'font-family',
  'font-weight',
  'font-style',
  'direction',
  'visibility',
];

/**
 * A transition reports a changed style without polling. It jumps to its end at once, so a probe
 * can be read at any time, and the starting style makes one run when a hidden tag is shown again.
 */
const PROBE_CSS = `
  .probes { position: absolute; inset: 0 auto auto 0; contain: strict; forced-color-adjust: none }
  .probes span { visibility: hidden }
  .probes * { display: block; transition: 1ms step-start allow-discrete; transition-property: ${WATCHED.join()} }
  @starting-style { .probes * { color: #0000 } }`;

/** Reads a tag's colours and font as the browser resolves them, and tells when they change. */
export class StyleProbe {
  private readonly container = document.createElement('div');
  private readonly fontProbe = this.container.appendChild(document.createElement('span'));
  private readonly colorProbes = new Map<string, HTMLElement>();
  private knownFont?: CssFont;
  private fontIsStale = false;
  private knownInvisible?: boolean;

  constructor(root: ShadowRoot, signal: AbortSignal, onChange: () => void) {
    adoptStyles(root, PROBE_CSS);
    this.container.className = 'probes';
    // One probe that always inherits `visibility`, whether or not the tag has colours.
    this.container.append(document.createElement('b'));

    // Anything after the default slot would upset the selection of slotted text.
    root.prepend(this.container);

    let isDue = false;
    const styleChanged = (): void => {
      this.fontIsStale = true;
      this.knownInvisible = undefined;
      if (isDue) return;
      // One change sets off an event for each probe and property, all in the same frame.
      isDue = true;
      void nextTask().then(() => {
        isDue = false;
        onChange();
      });
    };
    const fontLoaded = ({ fontfaces }: FontFaceSetLoadEvent): void => {
      const family = this.knownFont?.family.toLowerCase();
      if (
        !fontfaces.some((face) => family?.includes(face.family.replaceAll('"', '').toLowerCase()))
      )
        return;
      this.knownFont = undefined;
      onChange();
    };
    this.container.addEventListener('transitionrun', styleChanged, { signal });
    document.fonts.addEventListener('loadingdone', fontLoaded, { signal });
    signal.addEventListener('abort', () => this.container.remove());
  }

  /** No observer reports `visibility: hidden`, which carousels and menus use. */
  get isInvisible(): boolean {
    return (this.knownInvisible ??= /hidden|collapse/.test(
      getComputedStyle(this.container).visibility,
    ));
  }

  get font(): CssFont {
    if (this.knownFont && !this.fontIsStale) return this.knownFont;
    const {
      fontFamily: family,
      fontWeight: weight,
      fontStyle: style,
      direction,
    } = getComputedStyle(this.fontProbe);
    const font: CssFont = { family, weight, style, direction: direction === 'rtl' ? 'rtl' : 'ltr' };
    this.fontIsStale = false;
    // Text in the font makes the browser fetch it, also when its @font-face comes later.
    this.fontProbe.textContent = 'x';
    if (!this.knownFont || JSON.stringify(font) !== JSON.stringify(this.knownFont))
      this.knownFont = font;
    return this.knownFont;
  }

  /** Each slot has its own probe. `undefined` stands for a colour whose `var()` is not one. */
  resolve(slot: string, colors: readonly string[]): (Rgba | undefined)[] {
    const probes = colors.map((color, index) => {
      const probe = this.colorProbe(`${slot} ${index}`);
      // Mixing in sRGB makes every notation come out as `color(srgb r g b / a)`.
      probe.style.backgroundColor = `color-mix(in srgb, ${color} 100%, #0000)`;
      return probe;
    });
    return probes.map((probe): Rgba | undefined => {
      // While its transition runs, a probe reports its colour in Oklab.
      for (const transition of probe.getAnimations()) transition.finish();
      const channels = /^color\(srgb (.*)\)$/.exec(getComputedStyle(probe).backgroundColor)?.[1];
      if (!channels) return undefined;
      const [red, green, blue, alpha = 1] = channels
        .split(/[ /]+/)
        .map((channel) => Math.min(1, Math.max(0, Number(channel) || 0))) as [
        number,
        number,
        number,
        number?,
      ];
      return [red, green, blue, alpha];
    });
  }

  private colorProbe(slot: string): HTMLElement {
    let probe = this.colorProbes.get(slot);
    if (!probe)
      this.colorProbes.set(slot, (probe = this.container.appendChild(document.createElement('i'))));
    return probe;
  }
}
