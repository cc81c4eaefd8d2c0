/** What a design gives one attribute. */
export interface AttributeValue {
  /** The attribute's text. For a file it is a `data:` or `blob:` URL, or empty if a link could not carry it. */
  readonly text: string;
  /** Set for a file from the visitor's device. */
  readonly fileName?: string;
  /** A URL from a link, which is not loaded until the visitor agrees. */
  readonly needsConsent?: boolean;
}

/** All of a design at one moment. It is never changed, so Undo only has to keep it. */
export interface DesignState {
  readonly attributes: ReadonlyMap<string, AttributeValue>;
  /** The name of the chosen sample content, or empty. */
  readonly sample: string;
  /** By sample name: the text that the visitor has written for it. */
  readonly sampleTexts: ReadonlyMap<string, string>;
}

export const EMPTY_DESIGN: DesignState = {
  attributes: new Map(),
  sample: '',
  sampleTexts: new Map(),
};

export const isMissingFile = ({ text, fileName }: AttributeValue): boolean => !!fileName && !text;

/** The text that goes on the tag. */
export function appliedText(value: AttributeValue | undefined): string | null {
  return !value || value.needsConsent || isMissingFile(value) ? null : value.text;
}

export function applyAttribute(tag: Element, name: string, value?: AttributeValue): void {
  const text = appliedText(value);
  // Setting a URL again would make the tag retry it.
  if (text === tag.getAttribute(name)) return;
  if (text === null) tag.removeAttribute(name);
  else tag.setAttribute(name, text);
}
