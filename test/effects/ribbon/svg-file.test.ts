import { expect } from '@open-wc/testing';
import {
  differingFraction,
  intersectionOverUnion,
  blobPixels,
  readPixels,
} from '../../support/pixels.js';
import { loadTag } from '../../support/tags.js';
import { mountStroke, svgUrl } from './support.js';
import { cover, DRAWINGS, load, photo, svg, VISIBLE_OUTLINES } from './svg-fixtures.js';

await loadTag('ribbon');

async function browserOutline(content) {
  const image = new Image();
  image.src = svgUrl(
    svg(
      `<style>* { fill: none; stroke: red; stroke-width: 8px; stroke-linejoin: round;
        stroke-linecap: round; vector-effect: non-scaling-stroke }</style>${content}`,
      'viewBox="0 0 40 30" width="400" height="300"',
    ),
  );
  await image.decode();
  return readPixels(image);
}

describe('<fx-ribbon src>', () => {
  it('outlines shapes, transforms, references and styles where the browser does', async () => {
    const tag = await mountStroke({ fit: 'contain', thickness: 8 });
    for (const [name, content] of Object.entries(DRAWINGS)) {
      tag.src = svgUrl(svg(content));
      expect(
        intersectionOverUnion(await blobPixels(tag), await browserOutline(content)),
        name,
      ).to.be.at.least(0.97);
    }
  });

  it('outlines what is visible of clipped shapes, and leaves out backgrounds', async () => {
    const tag = await mountStroke({ fit: 'contain', thickness: 8 });
    for (const [name, [content, visible]] of Object.entries(VISIBLE_OUTLINES)) {
      tag.src = svgUrl(svg(content));
      expect(
        intersectionOverUnion(await blobPixels(tag), await browserOutline(visible)),
        name,
      ).to.be.at.least(0.96);
    }
    expect(tag.errors).to.deep.equal([]);
  });

  it('tapers a signature that is saved in pieces only at its two ends', async () => {
    const points = Array.from({ length: 13 }, (_, at) => `${2 + 3 * at} ${15 + 8 * Math.sin(at)}`);
    const pieces = points.slice(1).map((end, at) => `<path d="M${points[at]}L${end}"/>`);
    const tag = await mountStroke({
      fit: 'contain',
      taper: 0.6,
      src: svgUrl(svg(pieces.join(''))),
    });
    const inPieces = await blobPixels(tag);
    tag.src = svgUrl(svg(`<path d="M${points}"/>`));
    expect(differingFraction(inPieces, await blobPixels(tag))).to.equal(0);
  });

  it('reads files as design tools export them', async () => {
    const tag = await mountStroke();
    const files = [
      `\ufeff\r\n<?xml version="1.0" encoding="utf-8"?>\r\n<!-- Exported -->
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]>
        <svg xmlns="&ns_svg;" width="10mm" height="10mm"><switch><foreignObject/><g><path d="M0 0h7"/></g></switch></svg>`,
      '<svg:svg xmlns:svg="http://www.w3.org/2000/svg"><svg:path d="M0 0h7"/></svg:svg>',
      svg('<path d="M0 0h24v24H0z" fill="none"/><path d="M0 0h7"/><path d=""/>'),
      ...[
        'fill="transparent"',
        'fill="#fff" fill-opacity="0"',
        'style="fill:#000;fill-opacity:0;stroke:#000;stroke-opacity:0"',
      ].map((paint) => svg(`<rect width="24" height="24" ${paint}/><path d="M0 0h7"/>`)),
      `<!DOCTYPE svg [<!ENTITY st0 "display:none;">]>${svg('<path style="&st0;" d="M0 0h9"/><path d="M0 0h7"/>')}`,
      svg('<path fill="none" d="M0 0h7"/>'),
      svg('<script>throw 1</script><use href="other.svg#a"/><path d="M0 0h7"/>'),
    ];
    for (const file of files)
      expect(await load(tag, file)).to.include({ length: 7, error: undefined });
  });

  it('says why it rejects a file, and shows `path` instead', async () => {
    const tag = await mountStroke({ path: 'M0 0h123' });
    const doubling = Array.from(
      { length: 40 },
      (_, level) => `<g id="g${level + 1}">${`<use href="#g${level}"/>`.repeat(2)}</g>`,
    );
    const invalidFiles = [
      [svg('<text>Words</text>'), 'nothing to outline'],
      [svg('\n\n<g></svg>'), 'line 3'],
      [svg(photo), 'a bitmap image'],
      [
        svg(
          `<rect width="9" height="9" fill="url(#p)"/><pattern id="p"><use href="#photo"/></pattern><defs>${photo}</defs>`,
        ),
        'a bitmap image',
      ],
      [svg(cover), 'nothing to outline inside its viewBox'],
      ['', 'not a well-formed SVG file'],
      ['<html></html>', 'it starts with <html>'],
      [svg('<path d="M0 0L?"/>'), 'a <path> in it is broken'],
      [svg('<g id="a"><use href="#a"/></g>'), 'refers to itself'],
      [svg(`<g id="g0"/>${doubling.join('')}`), 'limit of 50000 elements'],
      [
        svg(`<path id="a" d="M0 0${'h1'.repeat(5000)}"/>${'<use href="#a"/>'.repeat(50)}`),
        'limit of 200000 segments',
      ],
      [svg(`${'<g>'.repeat(50_000)}${'</g>'.repeat(50_000)}`), 'limit of 100 levels'],
      [svg('<path d="M0 0h9" transform="scale(1e300)"/>'), 'a coordinate is beyond the limit'],
    ];
    for (const [file, reason] of invalidFiles) {
      const { length, error } = await load(tag, file);
      expect(error).to.include('src="').and.include(reason);
      expect(length).to.equal(123);
    }
  });
});
