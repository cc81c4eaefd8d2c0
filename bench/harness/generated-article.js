const LATIN =
  'harbour light keeper of the sea a quiet evening lamp, steps winter. boat and salt'.split(' ');
const ARABIC_AND_HEBREW = 'ميناء ضوء حارس البحر في مساء נמל אור שומר הים 1904 ערב.'.split(' ');
const WORDS_PER_PARAGRAPH = 50;
const PHOTO = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="#28c"/><circle cx="2" cy="1.5" r="1" fill="#fc3"/></svg>',
)}`;

/** A page with a sticky header, a headline, a picture, a button, and paragraphs with long links. */
export function generatedArticle({
  words,
  columns = 1,
  fontSize = 15,
  isDark = false,
  isRightToLeft = false,
  hasGradient = false,
}) {
  const vocabulary = isRightToLeft ? ARABIC_AND_HEBREW : LATIN;
  let count = 0;
  const text = (length) =>
    Array.from({ length }, () => vocabulary[Math.floor((++count) ** 1.5) % vocabulary.length]).join(
      ' ',
    );
  const paragraphs = Array.from(
    { length: words / WORDS_PER_PARAGRAPH },
    () => `<p>${text(14)} <a href="#more">${text(16)}</a> <em>${text(4)}</em> ${text(16)}</p>`,
  );
  const [paper, ink, link] = isDark ? ['#111', '#eee', '#8cf'] : ['#fff', '#222', '#05b'];
  const gradient = 'background: linear-gradient(90deg, #f58, #fb3) text; color: transparent';
  return `<style>
    body { margin: 0; background: ${paper}; color: ${ink}; font: ${fontSize}px / 1.4 sans-serif }
    header { position: sticky; top: 0; z-index: 5; height: 50px; background: #467 }
    section { padding: 10px 20px }
    h1 { margin: 0 0 10px; ${hasGradient ? gradient : ''} }
    article { columns: ${columns} }
    article p { margin: 0 0 0.6em }
    a { color: ${link} }
    img { float: inline-end; width: 200px; height: 150px; margin: 6px }
    .button { display: inline-block; padding: 8px 14px; border-radius: 8px; background: #c33; color: #fff }
  </style><header></header>
  <section dir="${isRightToLeft ? 'rtl' : 'ltr'}"><h1>${text(4)}</h1><article>
    <img alt="A sun" src="${PHOTO}">${paragraphs[0]}
    <p><a class="button" href="#more">${text(2)}</a></p>${paragraphs.slice(1).join('')}
  </article></section>`;
}
