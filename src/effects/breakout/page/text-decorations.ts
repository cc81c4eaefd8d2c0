/** An element that underlines or strikes its text, and the CSS that draws the same line. */
export interface Decorator {
  element: Element;
  css: string;
}

/** Characters of a text node. */
export interface TextSpan {
  node: Text;
  start: number;
  end: number;
}

export function decoratorOf(element: Element): Decorator[] {
  const style = getComputedStyle(element);
  if (style.textDecorationLine === 'none') return [];
  // The computed colour of a visited link is a false one.
  const color =
    style.textDecorationColor === style.color ? 'currentColor' : style.textDecorationColor;
  const css = `text-decoration-line: ${style.textDecorationLine};
    text-decoration-style: ${style.textDecorationStyle};
    text-decoration-color: ${color};
    text-decoration-thickness: ${style.textDecorationThickness};
    text-underline-offset: ${style.textUnderlineOffset}`;
  return [{ element, css }];
}

/** The text nodes that get an element's lines. Inline blocks and boxes out of the flow do not. */
function* decoratedNodes(element: Element): Generator<Text> {
  for (const child of element.childNodes) {
    if (child.nodeType === Node.TEXT_NODE) yield child as Text;
    if (child.nodeType !== Node.ELEMENT_NODE) continue;
    const { display, float, position } = getComputedStyle(child as Element);
    if (!display.startsWith('inline-') && float === 'none' && !/absolute|fixed/.test(position))
      yield* decoratedNodes(child as Element);
  }
}

/** What is left of an element's text. A word takes the spaces that follow it. */
export function* spansLeftIn(element: Element, broken: readonly TextSpan[]): Generator<TextSpan> {
  let followsWord = false;
  for (const node of decoratedNodes(element)) {
    const gaps = broken
      .filter((span) => span.node === node)
      .sort((one, other) => one.start - other.start);
    let from = 0;
    for (const gap of [...gaps, undefined]) {
      const end = gap?.start ?? node.length;
      const start: number = followsWord
        ? from
        : end - node.data.slice(from, end).trimStart().length;
      if (start < end) yield { node, start, end };
      followsWord = !gap && (followsWord || start < end);
      from = gap?.end ?? end;
    }
  }
}
