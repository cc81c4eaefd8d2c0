import { nextTask } from '../bridge/yield.js';
import { FONT_PROPERTIES, type CssFont } from '../content/font.js';
import { adoptStyles } from '../element/adopt-styles.js';
import type { Rgba } from '../params/param.js';
import { FontProbe } from './font-probe.js';

const WATCHED_PROPERTIES = ['color', 'background-color', 'visibility', ...FONT_PROPERTIES];

/**
 * A transition reports a changed style without polling. It jumps to its end at once, so a probe
 * can be read at any time. The starting style makes one run when a hidden tag is shown again.
 * `transition-behavior` stands alone because older browsers would drop a shorthand that has it.
 */
const PROBE_CSS = `
  .probes { position: absolute; inset: 0 auto auto 0; contain: strict; forced-color-adjust: none }
  .probes { background-color: inherit }
  .probes::part(probe) {
    display: block;
    transition: 1ms step-start;
    transition-property: ${WATCHED_PROPERTIES.join()};
    transition-behavior: allow-discrete;
  }
  @starting-style { .probes::part(probe) { font-weight: 1 } }`;

/** Reads a tag's colours and font as the browser resolves them, and reports when they change. */
export class StyleProbe {
  private readonly container = document.createElement('div');
  /** Closed, so that tools that walk the DOM and rewrite colours, such as Dark Reader, miss the probes. */
  private readonly probeRoot = this.container.attachShadow({ mode: 'closed' });
  private readonly fontProbe: FontProbe;
  private readonly colorProbes = new Map<string, HTMLElement>();
  private cachedIsInvisible?: boolean;

  constructor(root: ShadowRoot, signal: AbortSignal, onChange: () => void) {
    adoptStyles(root, PROBE_CSS);
    this.container.className = 'probes';
    // Anything after the default slot would disturb the selection of slotted text.
    root.prepend(this.container);

    // One change fires an event for each probe and property, all in the same frame.
    let isScheduled = false;
    const scheduleChange = (): void => {
      if (isScheduled) return;
      isScheduled = true;
      void nextTask().then(() => {
        isScheduled = false;
        onChange();
      });
    };
    // This probe also reports the tag's own `visibility` and `background-color`.
    const hostProbe = this.addProbe();
    hostProbe.style.backgroundColor = 'inherit';
    this.fontProbe = new FontProbe(root.host, hostProbe, signal, scheduleChange);
    const onTransition = (): void => {
      this.fontProbe.isStale = true;
      this.cachedIsInvisible = undefined;
      scheduleChange();
    };
    this.probeRoot.addEventListener('transitionrun', onTransition, { signal });
    signal.addEventListener('abort', () => this.container.remove());
  }

  /** No observer reports `visibility: hidden`, which carousels and menus use. */
  get isInvisible(): boolean {
    return (this.cachedIsInvisible ??= /hidden|collapse/.test(
      getComputedStyle(this.container).visibility,
    ));
  }

  get font(): CssFont {
    return this.fontProbe.read();
  }

  /** Each `key` has its own probes, which keep watching. An invalid `var()` gives `undefined`. */
  resolve(key: string, colors: readonly string[]): (Rgba | undefined)[] {
    const probes = colors.map((color, index) => {
      const probe = this.colorProbe(`${key} ${index}`);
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

  private colorProbe(key: string): HTMLElement {
    let probe = this.colorProbes.get(key);
    if (!probe) this.colorProbes.set(key, (probe = this.addProbe()));
    return probe;
  }

  private addProbe(): HTMLElement {
    const probe = document.createElement('div');
    probe.part.add('probe');
    return this.probeRoot.appendChild(probe);
  }
}
