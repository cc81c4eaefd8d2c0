import type { XmlElement } from '@rgrove/parse-xml';

/** The properties that decide whether and where an element is drawn. */
export type Presentation = Partial<Record<(typeof PROPERTIES)[number], string>>;

const PROPERTIES = ['display', 'visibility', 'opacity', 'fill', 'stroke', 'transform'] as const;

/** A rule's value is read again for each element that it matches. */
const MAX_VALUE_LENGTH = 500;

function readDeclarations(text = ''): Presentation {
  const presentation: Presentation = {};
  for (const declaration of text.split(';')) {
    const [name, value] = declaration.split(/[:!]/).map((part) => part.trim());
    const property = PROPERTIES.find((known) => known === name);
    if (property && value && value.length <= MAX_VALUE_LENGTH) presentation[property] = value;
  }
  return presentation;
}

/** The rules of a file's `<style>` elements that design tools write: one name, class or id each. */
export class StyleRules {
  private readonly bySelector = new Map<string, Presentation>();

  add(sheet: string): void {
    for (const rule of sheet.replace(/\/\*[^]*?(\*\/|$)/g, '').split('}')) {
      const [selectors, declarations] = rule.split('{');
      const presentation = readDeclarations(declarations);
      for (const selector of selectors.split(',').map((part) => part.trim())) {
        this.bySelector.set(selector, { ...this.bySelector.get(selector), ...presentation });
      }
    }
  }

  /** An element's own properties, without those that it inherits. */
  of({ name, attributes }: XmlElement): Presentation {
    const presentation: Presentation = {};
    for (const property of PROPERTIES) {
      if (property in attributes) presentation[property] = attributes[property].trim();
    }
    const classes = attributes.class?.match(/\S+/g) ?? [];
    for (const selector of [name, ...classes.map((word) => `.${word}`), `#${attributes.id}`]) {
      Object.assign(presentation, this.bySelector.get(selector));
    }
    return Object.assign(presentation, readDeclarations(attributes.style));
  }
}
