import { readFont, type CssFont } from '../content/font.js';
import { languageOf } from '../element/language-of.js';
import { windowOf } from '../element/window-of.js';

/** Bounds the layout work for a very long text. */
const MAX_SAMPLE_CHARACTERS = 256;

function countLoadedFaces({ family }: CssFont): number {
  const families = family.toLowerCase();
  return [...document.fonts].filter(
    (face) =>
      face.status === 'loaded' && families.includes(face.family.replaceAll('"', '').toLowerCase()),
  ).length;
}

/** Reads a tag's font, and reports when a web font for it has loaded. */
export class FontProbe {
  /** Set when the tag's styles may have changed. */
  isStale = false;
  private font?: CssFont;
  private loadedFaces = 0;
  private sampledText?: string;
  /** Hidden text that makes the browser fetch the font, also if its `@font-face` is added later. */
  private readonly sample = document.createElement('span');

  /** `probe` is an element that inherits the tag's styles. */
  constructor(
    private readonly tag: Element & { text?: string },
    private readonly probe: HTMLElement,
    private readonly signal: AbortSignal,
    private readonly onFontLoad: () => void,
  ) {}

  /** Returns the same object until the text must be drawn again. */
  read(): CssFont {
    if (!this.sample.parentNode) this.watchWebFonts();
    if (!this.font || this.isStale) {
      const font = readFont(getComputedStyle(this.probe), languageOf(this.tag));
      this.isStale = false;
      if (!this.font || JSON.stringify(font) !== JSON.stringify(this.font)) {
        this.font = font;
        this.loadedFaces = countLoadedFaces(font);
      }
    }
    // The tag's own text, because a font is fetched only for characters in its `unicode-range`.
    const { text = '' } = this.tag;
    if (text !== this.sampledText) {
      this.sampledText = text;
      this.sample.textContent = [...new Set(text)].slice(0, MAX_SAMPLE_CHARACTERS).join('');
    }
    return this.font;
  }

  private watchWebFonts(): void {
    const { sample, signal } = this;
    Object.assign(sample.style, {
      position: 'absolute',
      visibility: 'hidden',
      whiteSpace: 'pre',
      // Large, so that similar fonts still differ in size.
      fontSize: '100px',
      lineHeight: 'normal',
    });
    this.probe.append(sample);
    const check = (): void => {
      if (!this.font || countLoadedFaces(this.font) === this.loadedFaces) return;
      this.font = undefined;
      this.onFontLoad();
    };
    document.fonts.addEventListener('loadingdone', check, { signal });
    // Safari never fires `loadingdone` (WebKit bug 304091), but a new font resizes the sample.
    const observer = new (windowOf(this.tag).ResizeObserver)(check);
    observer.observe(sample);
    signal.addEventListener('abort', () => observer.disconnect());
  }
}
