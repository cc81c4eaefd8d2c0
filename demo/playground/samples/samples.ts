import type { AttributeList, MarkupElement } from '../../html-snippet.js';
import type { Sample, SampleLine } from './types.js';

const element = (
  name: string,
  content: MarkupElement['content'],
  attributes: Record<string, string> = {},
): MarkupElement => ({ name, content, attributes: Object.entries(attributes) as AttributeList });

const link = (text: string, attributes: Record<string, string>): MarkupElement =>
  element('a', text, { ...attributes, href: '#' });

/** The first line is a heading, a line in square brackets is a button, and any other is a paragraph. */
function prose(lines: SampleLine[]): MarkupElement[] {
  return lines.map(({ whole }, index) => {
    const [, label] = /^\[(.+)\]$/.exec(whole) ?? [];
    return label ? link(label, { class: 'button' }) : element(index ? 'p' : 'h1', whole);
  });
}

const card = ({ title, body }: SampleLine, attributes?: Record<string, string>): MarkupElement =>
  element('article', [element('h2', title), ...(body ? [element('p', body)] : [])], attributes);

const PROSE_HINT = 'The first line is the heading. A line in [square brackets] is a button.';
const CARD_HINT = 'One on each line: a title, a | and a sentence.';

const PROSE_RULES = [
  '& h1 { margin: 0; font-size: clamp(2.25rem, 7.5cqw, 5rem); font-weight: 800; line-height: 1; letter-spacing: -0.03em }',
  '& p { margin: 0; font-size: clamp(1rem, 1.7vw, 1.25rem); font-weight: 400; line-height: 1.5 }',
  '& .button { padding: 0.8em 1.5em; border-radius: 2em; background: #5b34e6; color: #fff; font-weight: 600; text-decoration: none }',
];
const CARD_RULES = [
  '& article { box-sizing: border-box; width: clamp(13rem, 30vw, 20rem); padding: 1.25rem 1.5rem; border-radius: 1rem; background: #fff; color: #16141f; box-shadow: 0 0 0 1px #0002, 0 8px 24px #0002 }',
  '& h2 { margin: 0; font-size: 1.5rem; font-weight: 800 }',
  '& p { margin: 0.4em 0 0; font-weight: 400; line-height: 1.4 }',
];
/** Text that is sized by the tag, not the window, also fits an upright video. */
const FULL_WINDOW =
  '& TAG { box-sizing: border-box; min-height: 100vh; container-type: inline-size }';
const CENTRED =
  '& TAG { display: grid; place-content: center; justify-items: center; gap: 1.25rem; padding: 6vw; text-align: center }';
const pinned = (screens: number): string[] => [
  `& { height: ${screens}00vh }`,
  '& TAG { position: sticky; top: 0; height: 100vh; container-type: inline-size }',
  '@media (prefers-reduced-motion) { &, & TAG { height: auto; min-height: 100vh } }',
];

export const SAMPLES: Sample[] = [
  {
    name: 'headline',
    tags: ['fx-ribbon'],
    hint: PROSE_HINT,
    text: 'Money moves like silk\nPayments, invoices and payroll in one calm place.\n[Open an account]',
    rules: [
      FULL_WINDOW,
      '& TAG { display: grid; place-content: start; justify-items: start; gap: 1.25rem; padding: 14vh 7vw }',
      '& TAG > * { max-width: max(18rem, 44cqw) }',
      ...PROSE_RULES,
    ],
    build: prose,
  },
  {
    name: 'cards',
    tags: ['fx-ribbon'],
    hint: CARD_HINT,
    text: 'Sketch | Start from a blank page.\nShape | Try it with real people.\nShip | Put it in their hands.\nListen | Then begin again.',
    attributes: { through: 'article', progress: 'scroll', 'tip-at': '85%' },
    scrolls: true,
    rules: [
      '& TAG { display: grid; gap: 30vh; padding: 20vh 10vw 30vh }',
      ...CARD_RULES,
      '& article:nth-of-type(even) { justify-self: end }',
    ],
    build: (lines) => lines.map((line) => card(line)),
  },
  {
    name: 'headline',
    tags: ['fx-hyperspace'],
    hint: PROSE_HINT,
    text: 'Launch day\nThe countdown ends on Friday.\n[Get a seat]',
    rules: [FULL_WINDOW, CENTRED, ...PROSE_RULES],
    build: prose,
  },
  {
    name: 'stardust',
    tags: ['fx-hyperspace'],
    hint: `The stars form the heading. ${PROSE_HINT}`,
    text: 'Orbit\nMade of stars. Move the pointer through it.',
    attributes: { gather: 'h1' },
    rules: [FULL_WINDOW, CENTRED, ...PROSE_RULES, '& h1 { font-size: 21cqw; opacity: 0 }'],
    build: prose,
  },
  {
    name: 'words',
    tags: ['fx-hyperspace'],
    hint: 'The stars form each line in turn, as the page scrolls.',
    text: 'Dream\nBuild\nLaunch',
    attributes: { gather: 'h2', progress: 'scroll' },
    scrolls: true,
    rules: [
      ...pinned(4),
      '& TAG { display: grid; place-items: center }',
      '& h2 { grid-area: 1 / 1; margin: 0; font-size: 17cqw; font-weight: 800; opacity: 0 }',
    ],
    build: (lines) => lines.map(({ whole }) => element('h2', whole)),
  },
  {
    name: 'stops',
    tags: ['fx-coaster'],
    hint: CARD_HINT,
    text: '2019 | We opened the shop.\n2022 | Our first café.\n2024 | A million orders.',
    attributes: { progress: 'scroll', camera: 'steady' },
    scrolls: true,
    rules: [...pinned(6), ...CARD_RULES],
    build: (lines) => lines.map((line) => card(line, { slot: 'stop' })),
  },
  {
    name: 'signs',
    tags: ['fx-coaster'],
    hint: 'Each line is a sign beside or over the track.',
    text: 'Summer sale\nFree delivery\nHold on tight',
    rules: [
      FULL_WINDOW,
      '& p { padding: 0.4em 0.8em; background: #5b34e6; color: #fff; font-size: 2rem; font-weight: 800 }',
    ],
    build: (lines) => lines.map(({ whole }) => element('p', whole, { slot: 'sign' })),
  },
  {
    name: 'badges',
    tags: ['fx-softbody'],
    hint: 'The first line is a heading that they land on. Each other line is a link.',
    text: 'Say hello\nMotion design\nBranding\nGo\nWebsites\nIllustration\n3D\nType',
    attributes: { obstacles: 'h2' },
    rules: [
      FULL_WINDOW,
      '& TAG { padding-top: 34vh }',
      '& h2 { margin: 0; font-size: clamp(2.25rem, 7vw, 5rem); font-weight: 800; line-height: 1; text-align: center }',
      '& a { padding: 0.6em 1.1em; border-radius: 2em; background: #ffb224; color: #16141f; font-size: clamp(1.125rem, 2.6vw, 2rem); font-weight: 700; text-decoration: none }',
      '& a:nth-of-type(3n) { background: #ff8db2 }',
      '& a:nth-of-type(3n + 1) { background: #7fd8ff }',
    ],
    build: (lines) =>
      lines.map(({ whole }, index) =>
        index ? link(whole, { slot: 'jelly' }) : element('h2', whole),
      ),
  },
  {
    name: 'article',
    tags: ['fx-breakout'],
    hint: `Each word is a brick. ${PROSE_HINT}`,
    text: 'Page not found\nWe looked behind the sofa, under the stairs and in the other coat. The page has gone, so you may as well knock down this one too.\n[Back to the start]',
    attributes: { bricks: 'h1, p, .button' },
    isBeforeTag: true,
    rules: [
      '& { display: grid; justify-items: start; gap: 1rem; max-width: 44rem; margin: auto; padding: 10vh 6vw }',
      '& TAG { position: fixed; inset: 0 }',
      ...PROSE_RULES,
    ],
    build: prose,
  },
  {
    name: 'prize',
    tags: ['fx-breakout'],
    hint: 'A player who clears one level sees these lines.',
    text: 'You won! Your code is BRICKS10.',
    attributes: { 'win-after': '1', rows: '2', columns: '6' },
    rules: [FULL_WINDOW],
    build: (lines) => lines.map(({ whole }) => element('p', whole, { slot: 'won' })),
  },
];
