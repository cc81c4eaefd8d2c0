import sax from 'sax';
import type { Task } from '../time-slicing.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlElement {
  /** Without a namespace prefix. */
  name: string;
  attributes: Attributes;
  children: XmlElement[];
  text: string;
}

export const MAX_DEPTH = 100;
const CHUNK_CHARACTERS = 16_384;

// By default the parser refuses an attribute of more than 64 KB, as path data often is.
Object.assign(sax, { MAX_BUFFER_LENGTH: Infinity });

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new Error(`it has more than the limit of ${limit} ${what}`);
}

/** Returns the root, and calls `onElement` for each complete element. Throws with the reason. */
export function* parseXml(
  file: string,
  onElement: (element: XmlElement) => void,
): Task<XmlElement> {
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const parents: XmlElement[] = [];
  let current = top;
  const parser = sax.parser(true);
  const syntaxError = (reason: string): Error =>
    new Error(
      `it is not a well-formed SVG file in UTF-8. ${reason} (line ${parser.line + 1}, column ${parser.column})`,
    );
  parser.onerror = ({ message }) => {
    const reason = message.slice(0, 100).split(/\.?\n/)[0];
    // Illustrator declares entities for its namespaces. They are left as they are, and never expanded.
    if (reason !== 'Invalid character entity') throw syntaxError(reason);
    parser.resume();
  };
  parser.onopentag = (tag) => {
    checkLimit(parents.length, MAX_DEPTH, 'levels of nesting');
    const { name, attributes } = tag as sax.Tag;
    const element = { name: localName(name), attributes, children: [], text: '' };
    current.children.push(element);
    parents.push(current);
    current = element;
  };
  parser.onclosetag = () => {
    onElement(current);
    current = parents.pop() ?? top;
  };
  parser.ontext = parser.oncdata = (text) => (current.text += text);
  for (let i = 0; i < file.length; i += CHUNK_CHARACTERS) {
    parser.write(file.slice(i, i + CHUNK_CHARACTERS));
    yield;
  }
  parser.close();
  if (top.children.length === 0) throw syntaxError('It has no root element');
  return top.children[0];
}
