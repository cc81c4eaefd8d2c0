import { svgUrl } from './support.js';

export const svg = (content, attributes = 'viewBox="0 0 40 30"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${attributes}>${content}</svg>`;

export const DRAWINGS = {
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

const circle = '<circle cx="20" cy="15" r="10"/>';
const star = '<path d="M20 3l7 22-18-14h22l-18 14z"/>';
export const cover = '<rect x="-5" y="-5" width="50" height="40"/>';
export const photo = '<image id="photo" width="40" height="30" href="data:image/png;base64,AAAA"/>';
const clipped = (content, clip, attributes = '') =>
  `<g clip-path="url(#c)">${content}</g><clipPath id="c" ${attributes}>${clip}</clipPath>`;

/** A file's content, and the plain shapes that a person sees in it. */
export const VISIBLE_OUTLINES = {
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
export async function load(tag, text) {
  tag.errors.length = 0;
  const report = await Object.assign(tag, { src: svgUrl(text) }).inspect();
  await tag.updateComplete;
  return { ...report, error: tag.errors.at(-1)?.message };
}
