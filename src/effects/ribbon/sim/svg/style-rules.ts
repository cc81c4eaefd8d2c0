import type { Task } from '../time-slicing.js';
import type { XmlElement } from './xml-tree.js';

/** The properties that decide whether and where an element is drawn. */
export type Presentation = Partial<Record<Property, string>>;

type Property = (typeof PROPERTIES)[number];

// prettier-ignore
const PROPERTIES = [
  'display', 'visibility', 'opacity', 'fill', 'fill-opacity', 'stroke', 'stroke-opacity',
  'transform', 'transform-origin', 'fill-rule', 'clip-rule', 'clip-path', 'mask', 'mask-type',
] as const;

/** A rule's value is read again for each element that it matches. */
const MAX_VALUE_LENGTH = 500;

const DECLARATION = new RegExp(`(?:^|;)\\s*(${PROPERTIES.join('|')})\\s*:([^;!]*)`, 'g');
const UNCONDITIONAL = /^@(layer|supports|media (only )?(screen|all)$)/;

interface Declaration {
  value: string;
  /** Of two classes, the one that the sheet has last wins. */
  order: number;
}

function readDeclarations(text = ''): [Property, string][] {
  const declarations = new Map<Property, string>();
  for (const [, property, value] of text.matchAll(DECLARATION)) {
    if (value.length <= MAX_VALUE_LENGTH && value.trim())
      declarations.set(property as Property, value.trim());
  }
  return [...declarations];
}

/** Whether a shape's fill, or its stroke, shows. */
export function hasPaint(presentation: Presentation, paint: 'fill' | 'stroke'): boolean {
  const color = presentation[paint] ?? (paint === 'fill' ? 'black' : 'none');
  const opacity = parseFloat(presentation[`${paint}-opacity`] ?? '');
  return !/^(none|transparent)$/i.test(color) && opacity !== 0;
}

/**
 * The rules of a file's `<style>` elements that have one type, class or id selector, as design
 * tools write them.
 */
export class StyleRules {
  private readonly bySelector = new Map<string, Map<Property, Declaration>>();
  private order = 0;

  /** Rules for a dark theme, print and so on are left out, so a file shows its ordinary form. */
  *addSheet(sheet: string): Task {
    const blocks: string[] = [];
    const pieces = sheet.replace(/\/\*[^]*?(\*\/|$)/g, '').matchAll(/([^{}]*)([{}]|$)/g);
    for (const [, text, brace] of pieces) {
      yield;
      // An `@import` or `@charset` before a rule ends in a semicolon.
      if (brace === '{') blocks.push(text.slice(text.lastIndexOf(';') + 1).trim());
      if (brace !== '}') continue;
      const selectors = blocks.pop();
      const applies = blocks.length < 3 && blocks.every((outer) => UNCONDITIONAL.test(outer));
      if (selectors && applies) yield* this.addRule(selectors, text);
    }
  }

  /** Illustrator can write each style once, as an entity that `style` attributes then name. */
  *addEntities(file: string): Task {
    for (const [, name, declarations] of file.matchAll(/<!ENTITY\s+(\w+)\s+"([^"]*)"/g))
      yield* this.addRule(`&${name};`, declarations);
  }

  /** An element's own properties, without those that it inherits. */
  styleOf({ name, attributes }: XmlElement): Presentation {
    const presentation: Presentation = {};
    for (const property of PROPERTIES) {
      const value = attributes[property];
      if (value !== undefined) presentation[property] = value.trim();
    }
    const classes = [...new Set(attributes.class?.match(/\S+/g))].map((word) => `.${word}`);
    const entities = [...new Set(attributes.style?.match(/&\w+;/g))];
    for (const selectors of [[name], classes, [`#${attributes.id}`], entities]) {
      const matched = selectors.flatMap((selector) => [...(this.bySelector.get(selector) ?? [])]);
      matched.sort(([, first], [, second]) => first.order - second.order);
      for (const [property, { value }] of matched) presentation[property] = value;
    }
    return Object.assign(presentation, Object.fromEntries(readDeclarations(attributes.style)));
  }

  private *addRule(selectors: string, text: string): Task {
    const declarations = readDeclarations(text);
    const order = this.order++;
    if (declarations.length === 0) return;
    for (const [part] of selectors.matchAll(/[^,]+/g)) {
      yield;
      const selector = part.trim();
      const matched = this.bySelector.get(selector) ?? new Map<Property, Declaration>();
      for (const [property, value] of declarations) matched.set(property, { value, order });
      this.bySelector.set(selector, matched);
    }
  }
}
