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
import type { BandModel } from '../sim/band-model.js';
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
const REPEATING: Partial<Texture> = { wrapS: RepeatWrapping };
/** Text is drawn at the size at which it shows, so mipmaps would only blur it. */
const NO_MIPMAPS: Partial<Texture> = { generateMipmaps: false, minFilter: LinearFilter };

/** Whether an image has no opaque pixel. */
function isFullyTranslucent(bitmap: ImageBitmap): boolean {
  const context = createContext2D(PROBE_SIDE, PROBE_SIDE);
  context.drawImage(bitmap, 0, 0, PROBE_SIDE, PROBE_SIDE);
  const { data } = context.getImageData(0, 0, PROBE_SIDE, PROBE_SIDE);
  return data.every((value, i) => i % 4 < 3 || value < 255);
}

function replaceImage(
  uniform: IUniform<Texture | null>,
  bitmap: ImageBitmap | undefined,
  sampling: Partial<Texture>,
): void {
  uniform.value?.dispose();
  uniform.value = bitmap ? Object.assign(createTexture(bitmap), sampling) : null;
}

/** The band's gradient, image and text textures, with the length and the speed of each repeat. */
export class BandTextures {
  private readonly texels = new Uint8Array(4 * GRADIENT_TEXELS);
  readonly uniforms = {
    gradient: { value: new DataTexture(this.texels, GRADIENT_TEXELS, 1) },
    image: { value: null as Texture | null },
    textTexture: { value: null as Texture | null },
    textRows: { value: new Vector2() },
    gradientRepeat: { value: new Vector2() },
    textureRepeat: { value: new Vector2() },
    textRepeat: { value: new Vector2() },
  };
  private stops: readonly Rgba[] = [];
  private hasTranslucentTexture = false;

  constructor(private readonly host: EffectHost<RibbonProtocol>) {}

  get isTranslucent(): boolean {
    return this.hasTranslucentTexture || this.stops.some(([, , , alpha]) => alpha < 1);
  }

  configure(changed: ReadonlySet<Change<RibbonProtocol>>, { phases }: BandModel): void {
    const { colors, flow, tile } = this.host.settings;
    const { texture, textTexture } = this.host.content;
    const { uniforms } = this;
    const stops = colors.length ? colors : texture ? UNTINTED : DEFAULT_STOPS;
    if (stops !== this.stops) {
      fillGradient((this.stops = stops), this.texels);
      uniforms.gradient.value.needsUpdate = true;
    }
    if (changed.has('content.texture')) {
      replaceImage(uniforms.image, texture?.bitmap, REPEATING);
      this.hasTranslucentTexture = !!texture && isFullyTranslucent(texture.bitmap);
    }
    if (changed.has('content.textTexture'))
      replaceImage(uniforms.textTexture, textTexture?.bitmap, NO_MIPMAPS);
    if (textTexture) uniforms.textRows.value.set(textTexture.rows, textTexture.gutter);

    const isGradientFlowing = !texture && stops.length > 1;
    const tilesPerGradient = tile === 'auto' || textTexture ? TILES_PER_GRADIENT : 1;
    phases.rates.gradient = isGradientFlowing ? flow / tilesPerGradient : 0;
    phases.rates.texture = texture ? flow : 0;
    // Text moves against its reading direction, by one band width per tile, so its speed does not
    // depend on its length.
    const readingDirection = textTexture?.direction === 'rtl' ? 1 : -1;
    phases.rates.text = textTexture ? (readingDirection * flow) / textTexture.aspectRatio : 0;
  }

  update({ phases, line, thickness, currentStyle }: BandModel, blend: number): void {
    const { tile } = this.host.settings;
    const { texture, textTexture } = this.host.content;
    const { uniforms, stops } = this;
    const tileLength = typeof tile === 'number' ? tile : line.length || 1;
    // The stops span the length. The blend from the last back to the first comes after it.
    const isTiled = typeof tile === 'number' && !texture && !textTexture;
    const span = (isTiled ? tile : (line.length || 1) * currentStyle.gradientSpan) * stops.length;
    const gradientLength = span / Math.max(1, stops.length - 1);
    uniforms.gradientRepeat.value.set(gradientLength, phases.at('gradient', blend));
    const aspectRatio = texture ? texture.naturalWidth / texture.naturalHeight : 1;
    const textureLength = tile === 'auto' ? thickness * aspectRatio : tileLength;
    uniforms.textureRepeat.value.set(textureLength, phases.at('texture', blend));
    uniforms.textRepeat.value.set(
      thickness * (textTexture?.aspectRatio ?? 1),
      phases.at('text', blend),
    );
  }

  dispose(): void {
    const { gradient, image, textTexture } = this.uniforms;
    for (const { value } of [gradient, image, textTexture]) value?.dispose();
  }
}
