import type { AttributeList, MarkupElement } from '../../html-snippet.js';
import { appliedText, type AttributeValue } from '../design/design-state.js';
import type { TagDesign } from '../design/tag-design.js';
import { sampleClass, sampleContent, sampleCss } from '../samples/sample.js';

const SCRIPT_FOLDER = '/fx-elements';

/** `text` takes the tag's CSS font, so the same picture needs the same font. */
export function fontAttributes(design: TagDesign): AttributeList {
  return design.valueOf('text') ? [['style', 'font:800 1em Inter,system-ui']] : [];
}

const fileBesidePage = (_name: string, { text, fileName }: AttributeValue): string =>
  fileName ? encodeURIComponent(fileName) : text;

/** The fewest attributes that give the design's picture, with the preset first. */
function minimalAttributes(design: TagDesign, textOf: typeof fileBesidePage): AttributeList {
  const { attributes } = design.acceptedState;
  return design.metadata.attributes
    .toSorted((one, other) => Number(other.name === 'preset') - Number(one.name === 'preset'))
    .flatMap((attribute): AttributeList => {
      const { name, kind } = attribute;
      const value = attributes.get(name);
      if (appliedText(value) === null || design.probe.isRedundant(attribute)) return [];
      if (kind === 'flag') return [[name, design.valueOf(name) ? null : 'false']];
      return [[name, textOf(name, value!)]];
    });
}

/** The tag with its content. `textOf` says how a page names a file. */
export function designMarkup(
  design: TagDesign,
  textOf = fileBesidePage,
  poster: MarkupElement[] = [],
): MarkupElement {
  const { sample, metadata } = design;
  const content = sample && sampleContent(sample, design.sampleText);
  const tag = {
    name: metadata.name,
    attributes: [...minimalAttributes(design, textOf), ...fontAttributes(design)],
    content: [...poster, ...(content?.inside ?? [])],
  };
  if (!content) return tag;
  const attributes: AttributeList = [['class', sampleClass(sample)]];
  return { name: 'section', attributes, content: [...content.before, tag] };
}

/** All that Copy HTML copies: the script, the design, and its sample's CSS. */
export function snippetElements(design: TagDesign): MarkupElement[] {
  const { sample, metadata } = design;
  const attributes: AttributeList = [
    ['type', 'module'],
    ['src', `${SCRIPT_FOLDER}/${metadata.name}.js`],
  ];
  const style = sample ? [{ name: 'style', content: sampleCss(sample, metadata.name) }] : [];
  return [{ name: 'script', attributes }, designMarkup(design), ...style];
}
