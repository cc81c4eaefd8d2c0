import { AddEquation, MaxEquation, Vector2 } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import type { Change, EffectHost, Frame } from '../../../stage/effect.js';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import type { RibbonProtocol } from '../messages.js';
import type { BandModel } from '../sim/band-model.js';
import { fillStrandTable, STRAND_TABLE_FLOATS } from '../sim/strands.js';
import { VERTEX_FLOATS } from '../sim/triangle-strip.js';
import fragmentShader from './band.frag.glsl';
import vertexShader from './band.vert.glsl';
import { BandTextures } from './band-textures.js';
import { StripGeometry } from './strip-geometry.js';

/** Strands cross the band and come back once in this many band widths. */
const WEAVE_PER_THICKNESS = 8;
/** A very long path gets fewer strands, so that no frame stalls the GPU. */
const MAX_VERTICES = 250_000;
const NO_OCCLUSION = 1e9;
/** The band's reach from its centre line: half the thickness, plus the curl of a twisted band. */
const EXTENT_PER_THICKNESS = 0.6;
/** As in band.vert.glsl. */
const ANTIALIAS_PIXELS = 1.5;

/** Draws a band: all its strands in one call. */
export class BandMesh {
  private readonly textures: BandTextures;
  private readonly uniforms = {
    boxSize: { value: new Vector2() },
    pan: { value: new Vector2() },
    pixelRatio: { value: 1 },
    thickness: { value: 1 },
    lineLengths: { value: new Vector2() },
    strands: { value: new Float32Array(STRAND_TABLE_FLOATS) },
    weaveLength: { value: 1 },
    twist: { value: 0 },
    lightingStrength: { value: 0 },
    occlusionMargin: { value: 0 },
    taper: { value: 0 },
    fade: { value: 0 },
    spinPhase: { value: 0 },
    loopBlend: { value: 0 },
    trailOpacity: { value: -1 },
  };
  private readonly mesh: ShaderMesh;
  private geometry: StripGeometry;

  constructor(
    private readonly host: EffectHost<RibbonProtocol>,
    private readonly band: BandModel,
  ) {
    this.textures = new BandTextures(host);
    const uniforms = { ...this.uniforms, ...this.textures.uniforms };
    this.mesh = new ShaderMesh(vertexShader, fragmentShader, uniforms);
    this.mesh.setGeometry((this.geometry = new StripGeometry(band.strip.vertices)));
  }

  configure(changed: ReadonlySet<Change<RibbonProtocol>>): void {
    const { settings, content, view } = this.host;
    const { uniforms } = this;
    const { material } = this.mesh;
    this.textures.configure(changed, this.band);
    const { style, isTrail, layout } = this.band;
    uniforms.boxSize.value.set(view.width, view.height);

    // Max blending paints each pixel once, even where a translucent strip overlaps itself. Strands
    // with no sharp corner do not overlap themselves, so they are alpha-blended as layers.
    const isLayered = style.strands > 1 && (isTrail || !layout.hasSharpCorner);
    const usesMaxBlending = (this.textures.isTranslucent || isTrail) && !isLayered;
    material.blendEquation = usesMaxBlending ? MaxEquation : AddEquation;

    // Without a GPU every instruction counts, so the shader holds only what is in use.
    const defines = {
      // A cropped shape has its ends out of sight, until it is partly drawn or morphs.
      [`${settings.cap.toUpperCase()}_CAP`]:
        !style.crop || isTrail || settings.progress !== null || settings.morph > 0,
      SILK: style.twist !== 0,
      TEXTURE: !!content.texture,
      TEXT: !!content.textTexture,
    };
    if (JSON.stringify(defines) === JSON.stringify(material.defines)) return;
    material.defines = defines;
    material.needsUpdate = true;
  }

  /** Updates the triangle strip, and uploads it if it has changed. */
  updateGeometry(blend: number): void {
    const { band, mesh } = this;
    if (!band.updateGeometry(blend)) return;
    if (this.geometry.vertices !== band.strip.vertices)
      mesh.setGeometry((this.geometry = new StripGeometry(band.strip.vertices)));
    this.geometry.upload(band.strip);
  }

  /** Grows `extent` around every position that the vertex shader can produce. */
  addBoundsTo(extent: Extent, pixelRatio: number): void {
    const { strip, pan, thickness } = this.band;
    const { vertices } = strip;
    const radius = EXTENT_PER_THICKNESS * thickness + ANTIALIAS_PIXELS / pixelRatio;
    for (let i = 0; i < strip.vertexCount * VERTEX_FLOATS; i += 2 * VERTEX_FLOATS) {
      // A cap extends along the line by the length of the normal.
      const normalLength = Math.abs(vertices[i + 2]) + Math.abs(vertices[i + 3]);
      extent.addPoint(vertices[i] + pan.x, vertices[i + 1] + pan.y, radius * normalLength);
    }
  }

  draw({ renderer, blend, pixelRatio }: Frame): void {
    const { band, mesh, uniforms, textures } = this;
    const { strip, style, line, layout, isTrail } = band;
    if (strip.vertexCount === 0 || band.thickness === 0) return;
    const strands = Math.min(style.strands, Math.ceil(MAX_VERTICES / strip.vertexCount));
    const spin = this.host.settings.spin * this.host.smoothedSpeed;
    fillStrandTable(strands, band.thickness, spin, uniforms.strands.value);
    this.geometry.instanceCount = strands;
    textures.update(band, blend);
    const { twist, taper, fade, loopBlend } = band.currentStyle;
    uniforms.twist.value = twist;
    uniforms.lightingStrength.value = Math.min(1, Math.abs(twist));
    uniforms.taper.value = taper;
    uniforms.fade.value = fade;
    uniforms.loopBlend.value = loopBlend;
    uniforms.pan.value.copy(band.pan);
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
    render(renderer, mesh);
  }

  dispose(): void {
    this.textures.dispose();
    this.mesh.dispose();
  }
}
