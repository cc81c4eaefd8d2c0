import { AddEquation, MathUtils, MaxEquation, Vector2, Vector4 } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import type { Change, EffectHost, Frame, FrameInfo } from '../../../stage/effect.js';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import type { RibbonProtocol } from '../messages.js';
import type { BandModel } from '../sim/band-model.js';
import { spreadStrands } from '../sim/strands.js';
import { VERTEX_FLOATS } from '../sim/triangle-strip.js';
import bandColor from './band-color.glsl';
import singlePass from './band.frag.glsl';
import vertexShader from './band.vert.glsl';
import { BandTextures } from './band-textures.js';
import { pieceStarts, verticesBetween, type VertexRange } from './draw-ranges.js';
import silk from './materials/silk.glsl';
import surface from './surface.glsl';
import { StripGeometry } from './strip-geometry.js';

const { lerp, smoothstep } = MathUtils;

/** Strands cross the band and come back once in this many band widths. */
const WEAVE_PER_THICKNESS = 8;
/** A very long path gets fewer strands, so that no frame stalls the GPU. */
const MAX_VERTICES = 250_000;
/** In half widths. A narrow ribbon curls less, or it would read as a tube. */
const CURL = 0.55;
const NARROW_CURL = 0.2;
const NO_OCCLUSION = 1e9;
/** The band's reach from its centre line: half the thickness, plus the curl of a twisted band. */
const EXTENT_PER_THICKNESS = 0.6;
/** As in band.vert.glsl. */
const ANTIALIAS_PIXELS = 1.5;
const MIN_PIXEL_RATIO = 0.1;

type Material = EffectHost<RibbonProtocol>['settings']['material'];

/** Draws a band, with each strand as an instance. */
export class BandMesh {
  private readonly textures: BandTextures;
  private readonly uniforms = {
    boxSize: { value: new Vector2() },
    pan: { value: new Vector2() },
    pixelRatio: { value: 1 },
    thickness: { value: 1 },
    lineLengths: { value: new Vector2() },
    firstStrand: { value: new Vector4() },
    strandStep: { value: new Vector4() },
    strandCount: { value: 1 },
    weaveLength: { value: 1 },
    twist: { value: 0 },
    lightingStrength: { value: 0 },
    occlusionMargin: { value: 0 },
    taper: { value: 0 },
    tipTaper: { value: 0 },
    curl: { value: 0 },
    flare: { value: 0 },
    glow: { value: 0 },
    grain: { value: 0 },
    fade: { value: 0 },
    spinPhase: { value: 0 },
    loopBlend: { value: 0 },
    trailOpacity: { value: -1 },
  };
  private readonly mesh: ShaderMesh;
  private geometry: StripGeometry;
  /** By the top of each tile. Finding one reads the whole strip. */
  private readonly tileRanges = new Map<number, VertexRange>();
  private shader?: Material | 'plain';
  /** The source of each material's `shade()`. */
  private materials: Partial<Record<Material, string>> = { silk };

  constructor(
    private readonly host: EffectHost<RibbonProtocol>,
    private readonly band: BandModel,
  ) {
    this.textures = new BandTextures(host);
    const uniforms = { ...this.uniforms, ...this.textures.uniforms };
    this.mesh = new ShaderMesh(vertexShader, '', uniforms);
    this.mesh.setGeometry((this.geometry = new StripGeometry(band.strip.vertices)));
  }

  /** Starts to load the material, if it is missing. */
  load(): Promise<unknown>[] {
    if (this.materials[this.host.settings.material]) return [];
    return [
      import('./materials/materials.js').then(
        ({ materials }) => (this.materials = { silk, ...materials }),
      ),
    ];
  }

  configure(changed: ReadonlySet<Change<RibbonProtocol>>): void {
    const { band, textures } = this;
    const { settings, content } = this.host;
    textures.configure(changed, band);
    this.tileRanges.clear();
    const { style, isTrail, layout } = band;

    // Max blending paints each pixel once, even where a translucent strip overlaps itself. Strands
    // with no sharp corner do not overlap themselves, so they are alpha-blended as layers.
    const isLayered = style.strands > 1 && (isTrail || !layout.hasSharpCorner);
    const isClearStroke = settings.material === 'glass' && !style.twist;
    const isTranslucent = textures.isTranslucent || isTrail || isClearStroke;
    const usesMaxBlending = (isTranslucent && !isLayered) || settings.material === 'neon';
    this.mesh.material.blendEquation = usesMaxBlending ? MaxEquation : AddEquation;

    // A cropped shape has its ends out of sight, until it is partly drawn or morphs.
    const showsEnds = style.hasEnds || isTrail || settings.progress !== null || settings.morph > 0;
    // Without a GPU every instruction counts, so the shader holds only what is in use.
    const defines = {
      ...Object.fromEntries(
        ['round', 'butt', 'square'].map((cap) => [
          `${cap.toUpperCase()}_CAP`,
          cap === settings.cap && showsEnds,
        ]),
      ),
      TAPER_OR_FADE: showsEnds || style.taper > 0 || style.fade > 0,
      TEXTURE: !!content.texture,
      TEXT: !!content.textTexture,
      GRAIN: settings.grain > 0,
    };
    for (const [name, isOn] of Object.entries(defines)) this.mesh.setDefine(name, isOn);
  }

  /** Updates the triangle strip, and uploads it if it has changed. */
  updateGeometry(blend: number): void {
    const { band, mesh } = this;
    if (!band.updateGeometry(blend)) return;
    this.tileRanges.clear();
    if (this.geometry.vertices !== band.strip.vertices)
      mesh.setGeometry((this.geometry = new StripGeometry(band.strip.vertices)));
    this.geometry.upload(band.strip);
  }

  /** Grows `extent` around every position that the vertex shader can produce. */
  addBoundsTo(extent: Extent, frame: FrameInfo): void {
    const { strip, pan } = this.band;
    const { vertices } = strip;
    const radius = this.reachAt(frame.pixelRatio);
    const [first, last] = this.verticesIn(frame);
    const shiftY = pan.y - (frame.tile?.top ?? 0);
    for (let i = first * VERTEX_FLOATS; i <= last * VERTEX_FLOATS; i += 2 * VERTEX_FLOATS) {
      // A cap extends along the line by the length of the normal.
      const normalLength = Math.abs(vertices[i + 2]) + Math.abs(vertices[i + 3]);
      extent.addPoint(vertices[i] + pan.x, vertices[i + 1] + shiftY, radius * normalLength);
    }
  }

  draw(frame: Frame): void {
    const { renderer, blend, pixelRatio, tile } = frame;
    const { band, mesh, uniforms, textures } = this;
    const { strip, style, line, layout, isTrail } = band;
    const { view, settings } = this.host;
    const layers = this.chooseShader(frame);
    const [first, last] = this.verticesIn(frame);
    if (last <= first || band.thickness === 0) return;
    const strands = Math.min(style.strands, Math.ceil(MAX_VERTICES / strip.vertexCount));
    const spin = settings.spin * this.host.smoothedSpeed;
    spreadStrands(
      strands,
      band.thickness,
      spin,
      uniforms.firstStrand.value,
      uniforms.strandStep.value,
    );
    uniforms.strandCount.value = strands;
    this.geometry.instanceCount = strands * layers;
    textures.update(band, blend);
    const { twist, taper, fade, flare, loopBlend } = band.currentStyle;
    uniforms.twist.value = twist;
    uniforms.lightingStrength.value = Math.min(1, Math.abs(twist));
    uniforms.taper.value = taper;
    uniforms.tipTaper.value = style.hasPointedTip ? 1 : taper;
    uniforms.curl.value =
      style.strands > 1 ? CURL : lerp(NARROW_CURL, CURL, smoothstep(band.thickness, 80, 240));
    uniforms.flare.value = flare;
    uniforms.glow.value = style.glow * pixelRatio;
    uniforms.grain.value = settings.grain;
    uniforms.fade.value = fade;
    uniforms.loopBlend.value = loopBlend;
    uniforms.boxSize.value.set(view.width, (tile ?? view).height);
    uniforms.pan.value.set(band.pan.x, band.pan.y - (tile?.top ?? 0));
    uniforms.pixelRatio.value = pixelRatio;
    uniforms.thickness.value = band.thickness * pixelRatio;
    uniforms.lineLengths.value.set(line.length, band.drawnLength);
    uniforms.weaveLength.value = WEAVE_PER_THICKNESS * band.thickness;
    uniforms.spinPhase.value = band.phases.at('spin', blend);
    uniforms.trailOpacity.value = isTrail ? band.opacity : -1;
    const isOpaque = !(
      textures.isTranslucent ||
      this.host.content.texture ||
      style.fade ||
      isTrail
    );
    uniforms.occlusionMargin.value = isOpaque ? (layout.step * pixelRatio) / 2 : NO_OCCLUSION;
    const starts = strands * layers > 1 ? pieceStarts(strip, first, last) : [first];
    starts.forEach((start, piece) => {
      this.geometry.setVertexRange(start, Math.min(last, (starts[piece + 1] ?? last) + 1));
      render(renderer, mesh);
    });
  }

  dispose(): void {
    this.textures.dispose();
    this.mesh.dispose();
  }

  /** CSS px from the centre line. */
  private reachAt(pixelRatio: number): number {
    const { thickness, style } = this.band;
    return EXTENT_PER_THICKNESS * thickness + style.glow + ANTIALIAS_PIXELS / pixelRatio;
  }

  private verticesIn(frame: FrameInfo): VertexRange {
    const { strip } = this.band;
    if (!frame.tile) return [0, strip.vertexCount - 1];
    const { top, height } = frame.tile;
    // The same for every pixel ratio, so that the range can be kept.
    const reach = this.reachAt(MIN_PIXEL_RATIO);
    const range =
      this.tileRanges.get(top) ?? verticesBetween(strip, top - reach, top + height + reach);
    this.tileRanges.set(top, range);
    return range;
  }

  /** Returns how many instances each strand takes: two where its back and its front are drawn apart. */
  private chooseShader({ quality }: FrameInfo): number {
    const { mesh } = this;
    const { material } = this.host.settings;
    const isTwisted = this.band.style.twist !== 0;
    const isHigh = quality === 'high';
    // Max blending would mix the colours of the two sides.
    const isFineSilk = isTwisted && isHigh && mesh.material.blendEquation !== MaxEquation;
    const isPlain = material === 'silk' ? !isFineSilk : material === 'matte' && !isTwisted;
    mesh.setDefine('SILK', isTwisted || !isPlain);
    mesh.setDefine('TWO_LAYERS', !isPlain);
    mesh.setDefine('HIGH_QUALITY', isHigh && !isPlain);
    const shader = isPlain ? 'plain' : material;
    if (shader !== this.shader) {
      this.shader = shader;
      mesh.setFragmentShader(
        bandColor + (isPlain ? singlePass : surface + this.materials[material]),
      );
    }
    return isPlain ? 1 : 2;
  }
}
