import {
  DataTexture,
  LinearFilter,
  RepeatWrapping,
  Vector2,
  type IUniform,
  type Texture,
} from 'three';
import { createContext2D } from '../../../bridge/context-2d.js';
import type { Rgba } from '../../../params/param.js';
import type { Change, EffectHost } from '../../../stage/effect.js';
import { createTexture } from '../../../stage/texture.js';
import type { RibbonProtocol } from '../messages.js';
import type { Band } from '../sim/band.js';
import { fillGradient } from '../sim/gradient.js';

/** As in band.frag.glsl. */
const GRADIENT_TEXELS = 1024;
const UNTINTED: Rgba[] = [[1, 1, 1, 1]];
const DEFAULT_STOPS: Rgba[] = [
  [0.66, 0.27, 0.98, 1],
  [1, 0.27, 0.6, 1],
  [1, 0.47, 0.28, 1],
  [1, 0.72, 0.26, 1],
  [1, 0.38, 0.62, 1],
  [0.62, 0.36, 1, 1],
  [0.22, 0.66, 1, 1],
  [0.33, 0.36, 1, 1],
];
/** A gradient has no tiles of its own, so for `flow` it counts as this many. */
const TILES_PER_GRADIENT = 24;
const PROBE_SIDE = 32;
const TILED: Partial<Texture> = { wrapS: RepeatWrapping };
/** Text is drawn at the size at which it shows, so mipmaps would only blur it. */
const CRISP: Partial<Texture> = { generateMipmaps: false, minFilter: LinearFilter };

/** Whether nothing in an image is solid, as with tinted glass. */
function isSheer(bitmap: ImageBitmap): boolean {
  const pen = createContext2D(PROBE_SIDE, PROBE_SIDE);
  pen.drawImage(bitmap, 0, 0, PROBE_SIDE, PROBE_SIDE);
  const { data } = pen.getImageData(0, 0, PROBE_SIDE, PROBE_SIDE);
  return data.every((value, at) => at % 4 < 3 || value < 255);
}

function replaceImage(
  uniform: IUniform<Texture | null>,
  bitmap: ImageBitmap | undefined,
  sampling: Partial<Texture>,
): void {
  uniform.value?.dispose();
  uniform.value = bitmap ? Object.assign(createTexture(bitmap), sampling) : null;
}

/** What is on the band: its gradient, texture and text, how long each repeat is and how fast it flows. */
export class Paint {
  private readonly texels = new Uint8Array(4 * GRADIENT_TEXELS);
  readonly uniforms = {
    gradient: { value: new DataTexture(this.texels, GRADIENT_TEXELS, 1) },
    image: { value: null as Texture | null },
    lettering: { value: null as Texture | null },
    letteringRows: { value: new Vector2() },
    gradientRepeat: { value: new Vector2() },
    textureRepeat: { value: new Vector2() },
    textRepeat: { value: new Vector2() },
  };
  private stops: readonly Rgba[] = [];
  private hasSheerTexture = false;

  constructor(private readonly host: EffectHost<RibbonProtocol>) {}

  get isTranslucent(): boolean {
    return this.hasSheerTexture || this.stops.some(([, , , alpha]) => alpha < 1);
  }

  configure(changed: ReadonlySet<Change<RibbonProtocol>>, { phases }: Band): void {
    const { colors, flow, tile } = this.host.settings;
    const { texture, lettering } = this.host.content;
    const { uniforms } = this;
    const stops = colors.length ? colors : texture ? UNTINTED : DEFAULT_STOPS;
    if (stops !== this.stops) {
      fillGradient((this.stops = stops), this.texels);
      uniforms.gradient.value.needsUpdate = true;
    }
    if (changed.has('content.texture')) {
      replaceImage(uniforms.image, texture?.bitmap, TILED);
      this.hasSheerTexture = !!texture && isSheer(texture.bitmap);
    }
    if (changed.has('content.lettering'))
      replaceImage(uniforms.lettering, lettering?.bitmap, CRISP);
    if (lettering) uniforms.letteringRows.value.set(lettering.rows, lettering.gutter);

    const isGradientFlowing = !texture && stops.length > 1;
    const tilesPerGradient = tile === 'auto' || lettering ? TILES_PER_GRADIENT : 1;
    phases.rates.gradient = isGradientFlowing ? flow / tilesPerGradient : 0;
    phases.rates.texture = texture ? flow : 0;
    // Text comes towards the reader, at a band width for each tile, so its length does not set its pace.
    const reading = lettering?.direction === 'rtl' ? 1 : -1;
    phases.rates.text = lettering ? (reading * flow) / lettering.aspectRatio : 0;
  }

  update({ phases, line, thickness }: Band, blend: number): void {
    const { tile } = this.host.settings;
    const { texture, lettering } = this.host.content;
    const { uniforms, stops } = this;
    const tileLength = typeof tile === 'number' ? tile : line.length || 1;
    // The stops span the length. The blend from the last back to the first comes after it.
    const span = (texture || lettering ? line.length || 1 : tileLength) * stops.length;
    const gradientLength = span / Math.max(1, stops.length - 1);
    uniforms.gradientRepeat.value.set(gradientLength, phases.at('gradient', blend));
    const aspectRatio = texture ? texture.naturalWidth / texture.naturalHeight : 1;
    const textureLength = tile === 'auto' ? thickness * aspectRatio : tileLength;
    uniforms.textureRepeat.value.set(textureLength, phases.at('texture', blend));
    uniforms.textRepeat.value.set(
      thickness * (lettering?.aspectRatio ?? 1),
      phases.at('text', blend),
    );
  }

  dispose(): void {
    const { gradient, image, lettering } = this.uniforms;
    for (const { value } of [gradient, image, lettering]) value?.dispose();
  }
}
