import type { XmlElement } from '@rgrove/parse-xml';

/** The properties that decide whether and where an element is drawn. */
export type Presentation = Partial<Record<Property, string>>;

type Property = (typeof PROPERTIES)[number];

// prettier-ignore
const PROPERTIES = [
  'display', 'visibility', 'opacity', 'fill', 'fill-opacity', 'stroke', 'stroke-opacity',
  'transform', 'transform-origin',
] as const;

/** A rule's value is read again for each element that it matches. */
const MAX_VALUE_LENGTH = 500;

const UNCONDITIONAL = /^@(layer|supports|media (only )?(screen|all)$)/;

interface Ruling {
  value: string;
  /** Of two classes, the one that the sheet has last wins. */
  order: number;
}

function readDeclarations(text = ''): [Property, string][] {
  const declarations = new Map<Property, string>();
  for (const declaration of text.split(';')) {
    const [name, value] = declaration.split(/[:!]/).map((part) => part.trim());
    const property = PROPERTIES.find((known) => known === name);
    if (property && value && value.length <= MAX_VALUE_LENGTH) declarations.set(property, value);
  }
  return [...declarations];
}

/** Whether a shape has neither a fill nor a stroke that shows. */
export function isUnpainted(presentation: Presentation): boolean {
  const isClear = (paint: 'fill' | 'stroke', initial: string): boolean =>
    /^(none|transparent)$/i.test(presentation[paint] ?? initial) ||
    parseFloat(presentation[`${paint}-opacity`] ?? '') === 0;
  return isClear('fill', 'black') && isClear('stroke', 'none');
}

/** The rules of a file's `<style>` elements that design tools write: one name, class or id each. */
export class StyleRules {
  private readonly bySelector = new Map<string, Map<Property, Ruling>>();
  private order = 0;

  /** Rules for a dark theme, print and so on are left out, so a file shows its ordinary form. */
  addSheet(sheet: string): void {
    const blocks: string[] = [];
    const pieces = sheet.replace(/\/\*[^]*?(\*\/|$)/g, '').split(/([{}])/);
    for (let at = 1; at < pieces.length; at += 2) {
      const text = pieces[at - 1];
      // An `@import` or `@charset` before a rule ends in a semicolon.
      if (pieces[at] === '{') {
        blocks.push(text.slice(text.lastIndexOf(';') + 1).trim());
        continue;
      }
      const selectors = blocks.pop();
      const applies = blocks.length < 3 && blocks.every((outer) => UNCONDITIONAL.test(outer));
      if (selectors && applies) this.addRule(selectors.split(','), text);
    }
  }

  /** Illustrator can write each style once, as an entity that `style` attributes then name. */
  addEntities(file: string): void {
    for (const [, name, declarations] of file.matchAll(/<!ENTITY\s+(\w+)\s+"([^"]*)"/g))
      this.addRule([`&${name};`], declarations);
  }

  /** An element's own properties, without those that it inherits. */
  of({ name, attributes }: XmlElement): Presentation {
    const presentation: Presentation = {};
    for (const property of PROPERTIES) {
      if (property in attributes) presentation[property] = attributes[property].trim();
    }
    const classes = [...new Set(attributes.class?.match(/\S+/g))].map((word) => `.${word}`);
    const entities = [...new Set(attributes.style?.match(/&\w+;/g))];
    for (const selectors of [[name], classes, [`#${attributes.id}`], entities]) {
      const rulings = selectors.flatMap((selector) => [...(this.bySelector.get(selector) ?? [])]);
      rulings.sort(([, first], [, second]) => first.order - second.order);
      for (const [property, { value }] of rulings) presentation[property] = value;
    }
    return Object.assign(presentation, Object.fromEntries(readDeclarations(attributes.style)));
  }

  private addRule(selectors: string[], text: string): void {
    const declarations = readDeclarations(text);
    const order = this.order++;
    for (const selector of selectors.map((part) => part.trim())) {
      const rulings = this.bySelector.get(selector) ?? new Map<Property, Ruling>();
      for (const [property, value] of declarations) rulings.set(property, { value, order });
      this.bySelector.set(selector, rulings);
    }
  }
}
