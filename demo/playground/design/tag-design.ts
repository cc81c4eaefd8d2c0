import type { FxElement } from '../../../src/element/fx-element.js';
import type { AttributeMetadata, TagMetadata } from '../../tag-metadata.js';
import { findSample, type Sample } from '../samples/sample.js';
import { AttributeProbe } from './attribute-probe.js';
import {
  applyAttribute,
  EMPTY_DESIGN,
  isMissingFile,
  type AttributeValue,
  type DesignState,
} from './design-state.js';
import { reasonOf, tryAttribute } from './file-trial.js';
import { openLocalFile } from './local-file.js';
import { formatShareLink, readDesign } from './share-link.js';
import { UndoHistory } from './undo-history.js';

/** By attribute name. `null` removes the attribute. */
export type AttributeChanges = Record<string, AttributeValue | string | null>;

export interface DesignListener {
  /** The design itself has changed. */
  changed(): void;
  /** Only what is said about it has changed: an error, or whether the preview is paused. */
  redraw(): void;
}

/** One tag that is being designed. What a visitor does to the tag itself, such as a click, is no part of it. */
export class TagDesign {
  readonly tag: FxElement;
  /** Keys of the opened link that mean nothing to this tag. */
  unknownKeys: string[] = [];
  /** Why the last file was not taken. */
  fileError?: string;
  readonly history = new UndoHistory(EMPTY_DESIGN);
  probe: AttributeProbe;
  private appliedPaused?: unknown;
  /** By attribute: the newest file that is being tried. */
  private readonly filesOnTrial = new Map<string, File>();
  /** By name: the files of this visit, for a link that only names one. */
  private readonly knownFiles = new Map<string, AttributeValue>();

  constructor(
    readonly metadata: TagMetadata,
    private readonly owner: Document,
    private readonly listener: DesignListener,
    texts?: ReadonlyMap<string, string>,
  ) {
    this.tag = owner.createElement(metadata.name) as FxElement;
    // A tag updates whenever one of its values or errors changes.
    this.tag.addController({ hostUpdated: listener.redraw });
    if (texts) this.history.current = this.read(texts);
    this.probe = this.applyState();
  }

  get state(): DesignState {
    return this.history.current;
  }

  get sample(): Sample | undefined {
    return findSample(this.metadata.name, this.state.sample);
  }

  get sampleText(): string {
    return this.state.sampleTexts.get(this.state.sample) ?? this.sample?.text ?? '';
  }

  /** By attribute: the tag's current error. The empty name is for the tag as a whole. */
  get errors(): Map<string, string> {
    const entries = this.tag.currentErrors.map(({ attribute = '', message }): [string, string] => {
      const fileName = this.state.attributes.get(attribute)?.fileName;
      return [attribute, fileName ? `${fileName}: ${reasonOf(message)}` : message];
    });
    return new Map(entries);
  }

  get link(): string {
    return formatShareLink(this.state, this.metadata, this.owner);
  }

  /** The design without the values that the tag refuses. */
  get acceptedState(): DesignState {
    const { errors, state } = this;
    return { ...state, attributes: new Map([...state.attributes].filter(([n]) => !errors.has(n))) };
  }

  /** Resolves once the tag has judged its current values, or has failed to draw. */
  async settled(): Promise<void> {
    await this.tag.inspect().catch(() => undefined);
  }

  findAttribute(name: string): AttributeMetadata | undefined {
    return this.metadata.attributes.find((attribute) => attribute.name === name);
  }

  /** The typed value of an attribute, if this tag has it. */
  valueOf(name: string): unknown {
    const attribute = this.findAttribute(name);
    return attribute && this.probe.valueOf(attribute);
  }

  set(name: string, text: string | null): void {
    const value = this.state.attributes.get(name);
    // A text field reports its value again when it loses the focus.
    if (value?.needsConsent || text !== (value?.text ?? null)) this.change({ [name]: text }, name);
  }

  /** Changes with the same `step` within one gesture are undone together. */
  change(changes: AttributeChanges, step?: string, rest?: Partial<DesignState>): void {
    this.commit({ ...this.state, ...rest, attributes: this.attributesWith(changes) }, step);
  }

  /** Attributes that were set by hand would override the preset, so they go, except the content. */
  choosePreset(preset: string): void {
    const overriding = this.metadata.attributes.filter(
      ({ name, presets }) =>
        preset in presets && name !== 'text' && !this.state.attributes.get(name)?.fileName,
    );
    const cleared = Object.fromEntries(overriding.map(({ name }) => [name, null]));
    this.change({ ...cleared, preset: preset || null });
  }

  /** A sample brings the attributes that refer to it, and takes them away again. */
  chooseSample(name: string): void {
    if (name === this.state.sample) return;
    const cleared = Object.keys(this.sample?.attributes ?? {}).map((key) => [key, null] as const);
    const added = findSample(this.metadata.name, name)?.attributes;
    this.change({ ...Object.fromEntries(cleared), ...added }, undefined, { sample: name });
  }

  setSampleText(text: string): void {
    const sampleTexts = new Map(this.state.sampleTexts).set(this.state.sample, text);
    this.change({}, 'sample text', { sampleTexts });
  }

  /** The file replaces nothing until a tag has accepted it. */
  async setFile(name: string, file: File): Promise<void> {
    this.filesOnTrial.set(name, file);
    const isNewest = (): boolean => this.filesOnTrial.get(name) === file;
    try {
      const value = await openLocalFile(file);
      // A jelly's text takes the place of any image, so the file would seem to do nothing.
      const changes = {
        [name]: value,
        ...(this.metadata.name === 'fx-softbody' && { text: null }),
      };
      const attributes = this.attributesWith(changes);
      for (const { name: key, kind } of this.metadata.attributes)
        if (kind === 'selector') attributes.delete(key);
      await tryAttribute(new AttributeProbe(this.owner, this.metadata, attributes).tag, name);
      if (!isNewest()) return;
      this.knownFiles.set(file.name, value);
      this.change(changes);
    } catch (error) {
      if (!isNewest()) return;
      this.fileError = `${file.name} was not used: ${(error as Error).message}.`;
      this.listener.redraw();
    }
  }

  /** Opens a link over this design, which Undo brings back. */
  open(texts: ReadonlyMap<string, string>): void {
    const state = this.read(texts);
    if (formatShareLink(state, this.metadata, this.owner) !== this.link) this.commit(state);
  }

  undo(): void {
    this.history.undo();
    this.onStateChange();
  }

  redo(): void {
    this.history.redo();
    this.onStateChange();
  }

  private read(texts: ReadonlyMap<string, string>): DesignState {
    const { state, unknownKeys } = readDesign(texts, this.metadata, this.owner);
    this.unknownKeys = unknownKeys;
    const attributes = new Map(state.attributes);
    for (const [name, value] of attributes)
      if (isMissingFile(value)) attributes.set(name, this.knownFiles.get(value.fileName!) ?? value);
    return { ...state, attributes };
  }

  private attributesWith(changes: AttributeChanges): Map<string, AttributeValue> {
    const attributes = new Map(this.state.attributes);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) attributes.delete(name);
      else attributes.set(name, typeof value === 'string' ? { text: value } : value);
    }
    // The frame of an edited path means nothing to the built-in one that takes its place.
    if (changes.path === null && attributes.delete('view-box')) attributes.delete('fit');
    return attributes;
  }

  private commit(state: DesignState, step?: string): void {
    this.history.push(state, step);
    this.onStateChange();
  }

  private onStateChange(): void {
    this.fileError = undefined;
    this.probe = this.applyState();
    this.listener.changed();
  }

  private applyState(): AttributeProbe {
    const { attributes } = this.state;
    const probe = new AttributeProbe(this.owner, this.metadata, attributes);
    const paused = probe.tag.getAttribute('paused');
    for (const { name } of this.metadata.attributes) {
      // A preview that the visitor has paused stays so while the design changes.
      if (name !== 'paused' || paused !== this.appliedPaused)
        applyAttribute(this.tag, name, attributes.get(name));
    }
    this.appliedPaused = paused;
    return probe;
  }
}
