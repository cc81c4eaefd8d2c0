import type { MarkupElement } from '../../html-snippet.js';
import { SAMPLES } from './samples.js';
import type { Sample, SampleLine } from './types.js';

export type { Sample };

export const samplesFor = (tagName: string): Sample[] =>
  SAMPLES.filter(({ tags }) => tags.includes(tagName));

export const findSample = (tagName: string, name?: string): Sample | undefined =>
  samplesFor(tagName).find((sample) => sample.name === name);

/** The class of the `<section>` around a sample, which all of its CSS starts from. */
export const sampleClass = ({ name }: Sample): string => `${name}-section`;

/** In a sample's CSS, `&` stands for its section, and `TAG` for the tag. */
export function sampleCss(sample: Sample, tagName: string): string {
  const rules = [`& { font-family: Inter, system-ui, sans-serif }`, ...sample.rules];
  const css = rules.map((rule) => `  ${rule}\n`).join('');
  return `\n${css.replaceAll('&', `.${sampleClass(sample)}`).replaceAll('TAG', tagName)}`;
}

function parseLine(line: string): SampleLine {
  const [title, ...rest] = line.split('|');
  return { whole: line.trim(), title: title.trim(), body: rest.join('|').trim() };
}

/** The elements that go before the tag, and those that go in it. */
export function sampleContent(
  sample: Sample,
  text: string,
): { before: MarkupElement[]; inside: MarkupElement[] } {
  const lines = text.split('\n').map(parseLine);
  const elements = sample.build(lines.filter(({ whole }) => whole));
  return sample.isBeforeTag ? { before: elements, inside: [] } : { before: [], inside: elements };
}
