import type { FxElement } from '../../../src/element/fx-element.js';
import type { AttributeMetadata, TagMetadata } from '../../tag-metadata.js';
import { applyAttribute, type DesignState } from './design-state.js';

/** Reads attributes as a tag does, with tags that are never connected and so load nothing. */
export class AttributeProbe {
  readonly tag: FxElement;
  private readonly presetOnly: FxElement;

  constructor(owner: Document, metadata: TagMetadata, attributes: DesignState['attributes']) {
    this.tag = owner.createElement(metadata.name) as FxElement;
    this.presetOnly = owner.createElement(metadata.name) as FxElement;
    for (const [name, value] of attributes) applyAttribute(this.tag, name, value);
    applyAttribute(this.presetOnly, 'preset', attributes.get('preset'));
  }

  valueOf({ property }: AttributeMetadata): unknown {
    return Reflect.get(this.tag, property);
  }

  /** What applies while the attribute is not on the tag. */
  defaultOf({ name, presets, fallback }: AttributeMetadata): string {
    const preset = Reflect.get(this.tag, 'preset') as string;
    return name !== 'preset' && Object.hasOwn(presets, preset) ? presets[preset]! : fallback;
  }

  /** Whether the tag has the same value without the attribute. */
  isRedundant(attribute: AttributeMetadata): boolean {
    const without: unknown =
      attribute.name === 'preset' ? '' : Reflect.get(this.presetOnly, attribute.property);
    return JSON.stringify(without) === JSON.stringify(this.valueOf(attribute));
  }

  isInvalid({ name }: AttributeMetadata): boolean {
    return this.tag.currentErrors.some(({ attribute }) => attribute === name);
  }
}
