import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { EffectHost, InputError } from '../../../stage/effect.js';
import type { SoftbodyProtocol } from '../messages.js';
import { MAX_BODIES, MAX_POINTS } from '../params.js';
import type { BodySet, BodySpec } from '../sim/body-spec.js';
import type { ThinPlateSpline } from '../sim/thin-plate-spline.js';
import { Appearance } from './appearance.js';
import { AppearanceCache, SPACING, templateFor, type BodyTemplate } from './body-template.js';

export interface DrawableBodySpec extends BodySpec {
  appearance: Appearance;
  spline: ThinPlateSpline;
}

function autoPoints(bodies: number, { appearance, isElement }: BodyTemplate): number {
  // An element's count must not change when others come and go, or its body would be made anew.
  if (isElement) return 20;
  const [few, some, many] = appearance.isCutOut ? [40, 28, 20] : [32, 24, 16];
  return bodies <= 8 ? few : bodies <= 40 ? some : many;
}

/** Turns a tag's settings and content into body specs. */
export class BodyFactory {
  /** What was wrong with the settings and content in the last call. */
  errors: InputError<SoftbodyProtocol>[] = [];
  private readonly cache = new AppearanceCache();
  private showsFace = false;

  constructor(private readonly host: EffectHost<SoftbodyProtocol>) {}

  async create(): Promise<BodySet<DrawableBodySpec>> {
    const { settings, content } = this.host;
    const { lettering, sources } = content;
    this.errors = [];
    const letters = lettering
      ? await (
          await import('./letter-templates.js')
        ).letterTemplates(lettering, settings, this.cache)
      : [];
    let templates = letters;
    if (!letters.length && sources?.length) {
      const { sourceTemplates } = await import('./source-templates.js');
      templates = await sourceTemplates(
        this.host,
        this.cache,
        await this.faceTemplate(),
        this.errors,
      );
    }
    // A face that is already showing stays until the first image has arrived.
    this.showsFace = templates.every(
      ({ isPlaceholder, isElement }) => isPlaceholder && !isElement && this.showsFace,
    );
    if (this.showsFace) templates = [await this.faceTemplate()];
    // A preset's count is for faces and images. So many copies of a text could not be read.
    const isTextCopied = !letters.length || content.isSet?.count;
    let count = isTextCopied ? settings.count : 1;
    const copied = templates.filter(({ isElement }) => !isElement);
    const total = (): number => templates.length + (count - 1) * copied.length;
    if (total() > MAX_BODIES) {
      const reason = `${count} copies of ${copied.length} bodies are more than the limit of ${MAX_BODIES}`;
      this.errors.push({ input: 'count', reason });
      count = 1;
    }
    let { points } = settings;
    if (points !== 'auto' && points * total() > MAX_POINTS) {
      const reason = `${points} points on each of ${total()} bodies are more than the limit of ${MAX_POINTS} in all`;
      this.errors.push({ input: 'points', reason });
      points = 'auto';
    }
    const specs: DrawableBodySpec[] = [];
    for (let copy = 0; copy < count; copy++) {
      for (const template of copy ? copied : templates) {
        const simulationData = template.appearance.restShapeWith(
          points === 'auto' ? autoPoints(total(), template) : points,
        );
        specs.push({ ...template, ...simulationData, key: `${copy} ${template.key}` });
        if (!copy) await yieldIfNeeded();
      }
    }
    this.cache.sweep();
    return {
      specs,
      isText: letters.length > 0,
      letterSpacing: lettering?.letterSpacing ?? 0,
      hasCutOuts: templates.some(({ appearance }) => appearance.isCutOut),
    };
  }

  dispose(): void {
    this.cache.dispose();
  }

  private async faceTemplate(): Promise<BodyTemplate> {
    const { shape, count } = this.host.settings;
    const plain = shape === 'auto' ? 'circle' : shape;
    const appearance = await this.cache.get('face', [plain], () => Appearance.plain(plain, 'fill'));
    const bodies = count * (this.host.content.sources?.length || 1);
    return templateFor('0', appearance as Appearance, bodies > 1 ? SPACING : 0);
  }
}
