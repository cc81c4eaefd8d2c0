import type { FxElement } from '../../src/element/fx-element.js';
import type { Attribute, TagEntry } from '../catalogue.js';
import type { AttributeList } from '../markup.js';
import { isOwnUrl, type Link } from './link.js';
import { openOwnFile, type OwnFile } from './own-file.js';

/** One tag that is being designed. Its attributes are the state, since a tag sets some of them itself. */
export class Design {
  readonly tag: FxElement;
  /** By attribute: why the tag refused its value. The empty name is for the tag as a whole. */
  readonly problems = new Map<string, string>();
  /** By attribute: URLs from a link that wait for the visitor's consent. */
  readonly heldUrls = new Map<string, string>();
  /** Names in the link that this tag does not declare. */
  readonly unknownNames: string[];
  private readonly files = new Map<string, OwnFile>();

  constructor(
    readonly entry: TagEntry,
    texts: Link['texts'],
    private readonly onChange: () => void,
  ) {
    this.tag = document.createElement(entry.name) as FxElement;
    this.unknownNames = [...texts.keys()].filter((name) => !this.declared(name));
    for (const { name, kind } of entry.attributes) {
      const text = texts.get(name);
      if (text === undefined) continue;
      if (kind === 'url' && !isOwnUrl(text)) this.heldUrls.set(name, text);
      else this.tag.setAttribute(name, text);
    }
    // A link spells out every value. Those that are still the default must give way to a preset.
    for (const attribute of entry.attributes) {
      if (this.isRedundant(attribute) && !this.isRefused(attribute))
        this.tag.removeAttribute(attribute.name);
    }
    this.tag.addEventListener('fx-error', ({ attribute = '', message }) => {
      this.problems.set(attribute, message);
      onChange();
    });
    this.tag.addEventListener('fx-ready', () => this.problems.delete('') && onChange());
    new MutationObserver(onChange).observe(this.tag, { attributes: true });
  }

  declared(name: string): Attribute | undefined {
    return this.entry.attributes.find((attribute) => attribute.name === name);
  }

  /** What applies while the attribute is not on the tag. */
  defaultOf({ name, presets, fallback }: Attribute): string {
    const { preset } = this.tag as FxElement & { preset: string };
    return name !== 'preset' && Object.hasOwn(presets, preset) ? presets[preset]! : fallback;
  }

  textOf(attribute: Attribute): string {
    return this.tag.getAttribute(attribute.name) ?? this.defaultOf(attribute);
  }

  /** The typed value that is in force. */
  valueOf({ property }: Attribute): unknown {
    return Reflect.get(this.tag, property);
  }

  fileOf(name: string): OwnFile | undefined {
    return this.files.get(name);
  }

  /** `null` removes the attribute. */
  set(name: string, text: string | null): void {
    if (text !== null && text === this.tag.getAttribute(name)) return;
    const file = this.files.get(name);
    if (file) URL.revokeObjectURL(file.objectUrl);
    for (const table of [this.files, this.problems, this.heldUrls]) table.delete(name);
    if (text === null) this.tag.removeAttribute(name);
    else this.tag.setAttribute(name, text);
    this.onChange();
  }

  async setFile(name: string, file: File): Promise<void> {
    try {
      const ownFile = await openOwnFile(file);
      this.set(name, ownFile.objectUrl);
      this.files.set(name, ownFile);
      // A jelly's text takes the place of any image, so the file would seem to do nothing.
      if (this.entry.name === 'fx-softbody') this.set('text', null);
    } catch {
      this.problems.set(name, `${file.name} could not be read.`);
    }
    this.onChange();
  }

  /** The fewest attributes that give this result. A file goes by its name. */
  shortest(): AttributeList {
    const needed = this.entry.attributes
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

  /** Every value in force, defaults included, so that a later change of a default changes nothing. */
  link(): Link {
    const texts = this.entry.attributes.map((attribute): [string, string] => {
      const { name, kind } = attribute;
      const file = this.files.get(name);
      if (file) return [name, file.dataUrl ?? ''];
      if (kind === 'flag') return [name, String(this.valueOf(attribute))];
      return [name, this.heldUrls.get(name) ?? this.textOf(attribute)];
    });
    return { tagName: this.entry.name, texts: new Map(texts) };
  }

  /** A tag that is never connected reads values as this one does, and loads nothing. */
  private probe(): Element {
    return document.createElement(this.entry.name);
  }

  private isRedundant(attribute: Attribute): boolean {
    if (!this.tag.hasAttribute(attribute.name)) return true;
    const bare = this.probe();
    if (attribute.name !== 'preset')
      bare.setAttribute('preset', this.tag.getAttribute('preset') ?? '');
    const without: unknown = Reflect.get(bare, attribute.property);
    return JSON.stringify(without) === JSON.stringify(this.valueOf(attribute));
  }

  private isRefused({ name }: Attribute): boolean {
    const probe = this.probe();
    if (this.tag.hasAttribute(name)) probe.setAttribute(name, this.tag.getAttribute(name)!);
    return probe.matches(':state(error)');
  }
}
