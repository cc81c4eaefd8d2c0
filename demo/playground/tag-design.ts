import type { FxElement } from '../../src/element/fx-element.js';
import type { AttributeMetadata, TagMetadata } from '../tag-metadata.js';
import type { AttributeList } from '../html-snippet.js';
import { isTrustedUrl, type ShareLink } from './share-link.js';
import { openLocalFile, type LocalFile } from './local-file.js';

/** One tag that is being designed. Its attributes are the state, since a tag sets some of them itself. */
export class TagDesign {
  readonly tag: FxElement;
  /** By attribute: the tag's error message. The empty name is for the tag as a whole. */
  readonly errors = new Map<string, string>();
  /** By attribute: URLs from a link that wait for the visitor's consent. */
  readonly blockedUrls = new Map<string, string>();
  /** Names in the link that this tag does not declare. */
  readonly unknownNames: string[];
  private readonly files = new Map<string, LocalFile>();

  constructor(
    readonly metadata: TagMetadata,
    texts: ShareLink['texts'],
    private readonly onChange: () => void,
  ) {
    this.tag = document.createElement(metadata.name) as FxElement;
    this.unknownNames = [...texts.keys()].filter((name) => !this.findAttribute(name));
    for (const { name, kind } of metadata.attributes) {
      const text = texts.get(name);
      if (text === undefined) continue;
      if (kind === 'url' && !isTrustedUrl(text)) this.blockedUrls.set(name, text);
      else this.tag.setAttribute(name, text);
    }
    // A link lists every value. Remove those that equal the default, or they would override a preset.
    for (const attribute of metadata.attributes) {
      if (this.isRedundant(attribute) && !this.isInvalid(attribute))
        this.tag.removeAttribute(attribute.name);
    }
    this.tag.addEventListener('fx-error', ({ attribute = '', message }) => {
      this.errors.set(attribute, message);
      onChange();
    });
    this.tag.addEventListener('fx-ready', () => this.errors.delete('') && onChange());
    new MutationObserver(onChange).observe(this.tag, { attributes: true });
  }

  findAttribute(name: string): AttributeMetadata | undefined {
    return this.metadata.attributes.find((attribute) => attribute.name === name);
  }

  /** What applies while the attribute is not on the tag. */
  defaultOf({ name, presets, fallback }: AttributeMetadata): string {
    const { preset } = this.tag as FxElement & { preset: string };
    return name !== 'preset' && Object.hasOwn(presets, preset) ? presets[preset]! : fallback;
  }

  textOf(attribute: AttributeMetadata): string {
    return this.tag.getAttribute(attribute.name) ?? this.defaultOf(attribute);
  }

  /** The tag's current typed value. */
  valueOf({ property }: AttributeMetadata): unknown {
    return Reflect.get(this.tag, property);
  }

  fileOf(name: string): LocalFile | undefined {
    return this.files.get(name);
  }

  /** `null` removes the attribute. */
  set(name: string, text: string | null): void {
    if (text !== null && text === this.tag.getAttribute(name)) return;
    const file = this.files.get(name);
    if (file) URL.revokeObjectURL(file.objectUrl);
    for (const table of [this.files, this.errors, this.blockedUrls]) table.delete(name);
    if (text === null) this.tag.removeAttribute(name);
    else this.tag.setAttribute(name, text);
    this.onChange();
  }

  async setFile(name: string, file: File): Promise<void> {
    try {
      const localFile = await openLocalFile(file);
      this.set(name, localFile.objectUrl);
      this.files.set(name, localFile);
      // A jelly's text takes the place of any image, so the file would seem to do nothing.
      if (this.metadata.name === 'fx-softbody') this.set('text', null);
    } catch {
      this.errors.set(name, `${file.name} could not be read.`);
    }
    this.onChange();
  }

  /** The fewest attributes that give this result. A file is given by its name. */
  minimalAttributes(): AttributeList {
    const needed = this.metadata.attributes
      .filter((attribute) => !this.isRedundant(attribute))
      .sort((one, other) => Number(other.name === 'preset') - Number(one.name === 'preset'));
    return needed.map((attribute) => {
      const { name, kind } = attribute;
      const file = this.files.get(name);
      if (file) return [name, encodeURIComponent(file.name)];
      if (kind === 'flag') return [name, this.valueOf(attribute) ? null : 'false'];
      return [name, this.textOf(attribute)];
    });
  }

  /** Every current value, defaults included, so that a later change of a default changes nothing. */
  toShareLink(): ShareLink {
    const texts = this.metadata.attributes.map((attribute): [string, string] => {
      const { name, kind } = attribute;
      const file = this.files.get(name);
      if (file) return [name, file.dataUrl ?? ''];
      if (kind === 'flag') return [name, String(this.valueOf(attribute))];
      return [name, this.blockedUrls.get(name) ?? this.textOf(attribute)];
    });
    return { tagName: this.metadata.name, texts: new Map(texts) };
  }

  /** A tag that is never connected reads values as this one does, and loads nothing. */
  private probe(): Element {
    return document.createElement(this.metadata.name);
  }

  private isRedundant(attribute: AttributeMetadata): boolean {
    if (!this.tag.hasAttribute(attribute.name)) return true;
    const withoutIt = this.probe();
    if (attribute.name !== 'preset')
      withoutIt.setAttribute('preset', this.tag.getAttribute('preset') ?? '');
    const without: unknown = Reflect.get(withoutIt, attribute.property);
    return JSON.stringify(without) === JSON.stringify(this.valueOf(attribute));
  }

  private isInvalid({ name }: AttributeMetadata): boolean {
    const probe = this.probe();
    if (this.tag.hasAttribute(name)) probe.setAttribute(name, this.tag.getAttribute(name)!);
    return probe.matches(':state(error)');
  }
}
