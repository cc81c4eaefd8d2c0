import { AddEquation, MaxEquation, Vector2 } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import type { Change, EffectHost, Frame } from '../../../stage/effect.js';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import type { RibbonProtocol } from '../messages.js';
import type { Band } from '../sim/band.js';
import { arrangeStrands, STRAND_TABLE_FLOATS } from '../sim/strands.js';
import { VERTEX_FLOATS } from '../sim/strip.js';
import fragmentShader from './band.frag.glsl';
import vertexShader from './band.vert.glsl';
import { Paint } from './paint.js';
import { StripGeometry } from './strip-geometry.js';

/** Strands cross the band and come back once in this many band widths. */
const WEAVE_PER_THICKNESS = 8;
/** A very long path gets fewer strands, so that no frame stalls the GPU. */
const MAX_VERTICES = 250_000;
const NEVER = 1e9;
/** Half, and more for the curl of a twisted band. */
const REACH_PER_THICKNESS = 0.6;
/** As in band.vert.glsl. */
const FRINGE_PIXELS = 1.5;

/** Draws a band: all its strands in one call. */
export class BandMesh {
  private readonly paint: Paint;
  private readonly uniforms = {
    boxSize: { value: new Vector2() },
    pan: { value: new Vector2() },
    pixelRatio: { value: 1 },
    thickness: { value: 1 },
    lineLengths: { value: new Vector2() },
    strands: { value: new Float32Array(STRAND_TABLE_FLOATS) },
    weaveLength: { value: 1 },
    twist: { value: 0 },
    relief: { value: 0 },
    overhang: { value: 0 },
    taper: { value: 0 },
    fade: { value: 0 },
    spinCycles: { value: 0 },
    looping: { value: 0 },
    trailLife: { value: -1 },
  };
  private readonly mesh: ShaderMesh;
  private geometry: StripGeometry;

  constructor(
    private readonly host: EffectHost<RibbonProtocol>,
    private readonly band: Band,
  ) {
    this.paint = new Paint(host);
    const uniforms = { ...this.uniforms, ...this.paint.uniforms };
    this.mesh = new ShaderMesh(vertexShader, fragmentShader, uniforms);
    this.mesh.setGeometry((this.geometry = new StripGeometry(band.strip.vertices)));
  }

  configure(changed: ReadonlySet<Change<RibbonProtocol>>): void {
    const { settings, content, view } = this.host;
    const { uniforms } = this;
    const { material } = this.mesh;
    this.paint.configure(changed, this.band);
    const { style, isTrail, layout } = this.band;
    uniforms.boxSize.value.set(view.width, view.height);

    // Keeping the larger of two values paints each pixel once, however the strip overlaps itself.
    // Strands with no corner to overlap at lie over one another instead, like veils.
    const isVeiled = style.strands > 1 && (isTrail || !layout.hasSharpCorner);
    const isOneCoat = (this.paint.isTranslucent || isTrail) && !isVeiled;
    material.blendEquation = isOneCoat ? MaxEquation : AddEquation;

    // Without a GPU every instruction counts, so the shader holds only what is in use.
    const defines = {
      // A cropped shape has its ends out of sight, until it is partly drawn or morphs.
      [`${settings.cap.toUpperCase()}_CAP`]:
        !style.crop || isTrail || settings.progress !== null || settings.morph > 0,
      SILK: style.twist !== 0,
      TEXTURE: !!content.texture,
      TEXT: !!content.lettering,
    };
    if (JSON.stringify(defines) === JSON.stringify(material.defines)) return;
    material.defines = defines;
    material.needsUpdate = true;
  }

  /** Brings the band and its buffers up to date. */
  pose(blend: number): void {
    const { band, mesh } = this;
    if (!band.pose(blend)) return;
    if (this.geometry.vertices !== band.strip.vertices)
      mesh.setGeometry((this.geometry = new StripGeometry(band.strip.vertices)));
    this.geometry.upload(band.strip);
  }

  /** Adds all that the vertex shader can reach from the strip's ribs. */
  addTo(extent: Extent, pixelRatio: number): void {
    const { strip, pan, thickness } = this.band;
    const { vertices } = strip;
    const reach = REACH_PER_THICKNESS * thickness + FRINGE_PIXELS / pixelRatio;
    for (let at = 0; at < strip.vertexCount * VERTEX_FLOATS; at += 2 * VERTEX_FLOATS) {
      // A cap runs on along the line as far as the rib does across it.
      const spread = Math.abs(vertices[at + 2]) + Math.abs(vertices[at + 3]);
      extent.addPoint(vertices[at] + pan.x, vertices[at + 1] + pan.y, reach * spread);
    }
  }

  draw({ renderer, blend, pixelRatio }: Frame): void {
    const { band, mesh, uniforms, paint } = this;
    const { strip, style, line, layout, isTrail } = band;
    if (strip.vertexCount === 0 || band.thickness === 0) return;
    const strands = Math.min(style.strands, Math.ceil(MAX_VERTICES / strip.vertexCount));
    const spin = this.host.settings.spin * this.host.smoothedSpeed;
    arrangeStrands(strands, band.thickness, spin, uniforms.strands.value);
    this.geometry.instanceCount = strands;
    paint.update(band, blend);
    const { twist, taper, fade, looping } = band.bearing;
    uniforms.twist.value = twist;
    uniforms.relief.value = Math.min(1, Math.abs(twist));
    uniforms.taper.value = taper;
    uniforms.fade.value = fade;
    uniforms.looping.value = looping;
    uniforms.pan.value.copy(band.pan);
    uniforms.pixelRatio.value = pixelRatio;
    uniforms.thickness.value = band.thickness * pixelRatio;
    uniforms.lineLengths.value.set(line.length, band.drawnLength);
    uniforms.weaveLength.value = WEAVE_PER_THICKNESS * band.thickness;
    uniforms.spinCycles.value = band.phases.at('spin', blend);
    uniforms.trailLife.value = isTrail ? band.opacity : -1;
    const isOpaque = !(paint.isTranslucent || this.host.content.texture || style.fade || isTrail);
    uniforms.overhang.value = isOpaque ? (layout.step * pixelRatio) / 2 : NEVER;
    render(renderer, mesh);
  }

  dispose(): void {
    this.paint.dispose();
    this.mesh.dispose();
  }
}
