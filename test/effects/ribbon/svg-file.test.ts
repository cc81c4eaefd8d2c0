import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { difference, overlap, pictureOf, read } from '../../support/pixels.js';
import { loadTag } from '../../support/tags.js';
import { mutated, mountStroke, svgUrl } from './support.js';

await loadTag('ribbon');

const svg = (content, attributes = 'viewBox="0 0 40 30"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${attributes}>${content}</svg>`;

const DRAWINGS = {
  'basic shapes': `<rect x="2" y="2" width="10" height="8" rx="2"/><circle cx="50%" cy="6" r="4"/>
    <ellipse cx="32" cy="6" rx="5" ry="3"/><line x1="2" y1="14" x2="0.25in" y2="16"/>
    <polyline points="2,20 8,28 14,20"/><polygon points="20 20 30 28 38 18"/>`,
  'nested transforms': `<g transform="translate(20,15) rotate(30)"><g transform="scale(2 -1)skewX(20)">
    <rect width="5" height="6" transform="rotate(-40 2 3), matrix(1 .2 0 1 -3 0) skewY(10)"/></g></g>`,
  'use, symbols and inner viewports': `<defs><path id="tick" d="M0 2l2 2 4-4"/></defs>
    <symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r=".8"/></symbol>
    <g id="pair"><use href="#tick" x="2" y="2"/><use xlink:href="#tick" x="2" transform="translate(9 2)"/></g>
    <use href="#pair" y="10"/><use href="#dot" x="22" y="2" width="16" height="10"/>
    <svg x="20" y="18" width="18" height="10" viewBox="0 0 4 4" preserveAspectRatio="xMaxYMin"><path d="M1 1h2v2"/></svg>`,
  'transform origins': `<path d="M3 3h9v5" transform="rotate(180)" transform-origin="12 6"/>
    <path d="M3 3h9v5" style="transform: rotate(180deg); transform-origin: center"/>
    <path d="M3 3h20v9" style="transform: scale(.5); transform-origin: bottom left"/>`,
  'what its style sheet and switches choose': `<style>@charset "utf-8"; .a { display: none } .b { display: inline }
    @media (max-width: 1px) { .b { display: none } #c { display: inline } }
    @layer base { @media screen { #c { display: none } } }</style>
    <path class="a" d="M5 5h30"/><path class="b a" d="M5 10h30"/><path id="c" d="M5 15h30"/>
    <switch><path systemLanguage="tlh" d="M5 20h30"/><path d="M5 25h20"/><path d="M5 28h30"/></switch>`,
  'hidden parts': `<style>.off, .spare { display: none }</style><path d="M5 5h30"/><path class="a spare" d="M5 10h30"/>
    <g style="display:none"><path d="M5 15h30"/></g><path visibility="hidden" d="M5 20h30"/>
    <clipPath id="clip"><path d="M5 25h30v2z"/></clipPath>`,
};

async function browserStroke(content) {
  const image = new Image();
  image.src = svgUrl(
    svg(
      `<style>* { fill: none; stroke: red; stroke-width: 8px; stroke-linejoin: round;
        stroke-linecap: round; vector-effect: non-scaling-stroke }</style>${content}`,
      'viewBox="0 0 40 30" width="400" height="300"',
    ),
  );
  await image.decode();
  return read(image);
}

const circle = '<circle cx="20" cy="15" r="10"/>';
const star = '<path d="M20 3l7 22-18-14h22l-18 14z"/>';
const cover = '<rect x="-5" y="-5" width="50" height="40"/>';
const photo = '<image id="photo" width="40" height="30" href="data:image/png;base64,AAAA"/>';
const clipped = (content, clip, attributes = '') =>
  `<g clip-path="url(#c)">${content}</g><clipPath id="c" ${attributes}>${clip}</clipPath>`;

/** A file's content, and the plain shapes that a person sees in it. */
const VISIBLE_OUTLINES = {
  'a fill that covers its clip path': [clipped(cover, circle), circle],
  'a photo in a clip path': [clipped(photo, circle), circle],
  'a shape inside its clip path': [clipped(star, cover), star],
  'a shape that equals its clip path': [clipped(circle, circle), circle],
  'a fill that its clip path cuts': [
    clipped(circle, '<rect width="20" height="30"/>'),
    '<path d="M20 5a10 10 0 0 0 0 20z"/>',
  ],
  'a fill that shares an edge with its clip path': [
    clipped('<path d="M5 5h30v10H5z"/>', '<path d="M5 5h10v20H5z"/>'),
    '<path d="M5 5h10v10H5z"/>',
  ],
  'a line that its clip path cuts': [
    clipped('<path d="M0 15h40" fill="none" stroke="red"/>', circle),
    '<path d="M10 15h20"/>',
  ],
  'a clip path in bounding-box units': [
    clipped(
      '<rect x="5" width="10" height="10" transform="translate(0 2.5)"/>',
      '<circle cx=".5" cy=".5" r=".5"/>',
      'clipPathUnits="objectBoundingBox"',
    ).replace('<g ', '<g transform="scale(2)" '),
    circle,
  ],
  'a mask with a hole': [
    `<mask id="m" fill="#fff">${circle}<rect x="17" y="12" width="6" height="6" fill="black"/></mask>
      <g style="mask: url('#m')">${cover}</g>`,
    `${circle}<rect x="17" y="12" width="6" height="6"/>`,
  ],
  'a logo on a background': [`<rect width="100%" height="100%" fill="#fff"/>${star}`, star],
  'a logo on a background that is a path': [`<path d="M0 0h40v30H0" fill="navy"/>${star}`, star],
  'a logo on a photo': [`${photo}${star}`, star],
  'a logo in a drawn frame': [
    `<rect width="40" height="30" stroke="red"/>${star}`,
    `<rect width="40" height="30"/>${star}`,
  ],
  'a diamond that touches every edge': [
    `<path d="M20 0l20 15-20 15L0 15z"/>${circle}`,
    `<path d="M20 0l20 15-20 15L0 15z"/>${circle}`,
  ],
  'a drawing beside a foreignObject': [`<foreignObject width="9" height="9"/>${star}`, star],
};

/** The report and any error message, once the tag has read a file. */
async function load(tag, text) {
  tag.errors.length = 0;
  const report = await Object.assign(tag, { src: svgUrl(text) }).inspect();
  await tag.updateComplete;
  return { ...report, error: tag.errors.at(-1)?.message };
}

describe('<fx-ribbon src>', () => {
  for (const [name, content] of Object.entries(DRAWINGS)) {
    it(`outlines ${name} where the browser does`, async () => {
      const tag = await mountStroke({ src: svgUrl(svg(content)), fit: 'contain', thickness: 8 });
      expect(overlap(await pictureOf(tag), await browserStroke(content))).to.be.at.least(0.97);
    });
  }

  it('outlines what is visible of clipped shapes, and leaves out backgrounds', async () => {
    const tag = await mountStroke({ fit: 'contain', thickness: 8 });
    for (const [name, [content, visible]] of Object.entries(VISIBLE_OUTLINES)) {
      tag.src = svgUrl(svg(content));
      expect(overlap(await pictureOf(tag), await browserStroke(visible)), name).to.be.at.least(
        0.96,
      );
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
    const inPieces = await pictureOf(tag);
    tag.src = svgUrl(svg(`<path d="M${points}"/>`));
    expect(difference(inPieces, await pictureOf(tag))).to.equal(0);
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

  it('gives a reason or a finite band, for any mutation of a file', async () => {
    const tag = await mountStroke({ fit: 'contain', thickness: 'auto' });
    const pieces = [
      'e308',
      'e-320',
      '-',
      '0',
      '%',
      '(',
      ')',
      '"',
      '<',
      '&a;',
      '#pair',
      ' ',
      '{',
      '/*',
    ];
    const files = mutated(
      fc.constantFrom(
        ...[
          ...Object.values(DRAWINGS),
          ...Object.values(VISIBLE_OUTLINES).map(([content]) => content),
        ].map((content) => svg(content)),
      ),
      pieces,
    );
    const property = fc.asyncProperty(files, async (file) => {
      const { length, thickness, matrix, tip, error = 'src="…": it ' } = await load(tag, file);
      expect([length, thickness, ...matrix, tip.x, tip.y].every(Number.isFinite)).to.equal(true);
      expect(error).to.match(/src=".*": (its? |a <\w+> in it|a coordinate)/);
    });
    await fc.assert(property, { seed: 3, numRuns: 150, endOnFailure: true });
  });
});
