const explain = (withoutIt, ...features) => features.map((feature) => [feature, withoutIt]);

/**
 * Features that a supported browser lacks, each with what happens there. A feature's entry covers
 * its members and values. Before you list one, make sure that no use of it can throw.
 */
export const OPTIONAL_FEATURES = new Map([
  ...explain(
    'The code tests for it. The tags work, but a page cannot select `:state()`.',
    'api.ElementInternals.states',
    'css.selectors.state',
  ),
  ...explain(
    'It is read as 1, so a tag under CSS `zoom` is less sharp.',
    'api.Element.currentCSSZoom',
  ),
  ...explain(
    'A page opens without the last frame of a link’s jump.',
    'api.PageRevealEvent',
    'api.ViewTransition',
  ),
  ...explain(
    'After a page’s own `jump()` that navigates, only Back ends the jump.',
    'api.Window.beforeunload_event',
  ),
  ...explain(
    'The code tests for it. The game hides broken words with `clip-path` instead.',
    'api.CSS.highlights_static',
    'api.Highlight',
    'api.HighlightRegistry',
  ),
  ...explain('The event never fires.', 'api.HTMLElement.command_event'),
  ...explain(
    'Safari on macOS has no touch screen, so these events never fire.',
    'api.Element.touchend_event',
    'api.Element.touchmove_event',
    'api.TouchEvent',
    'api.TouchList',
  ),
  ...explain(
    'Setting it has no effect: text and images are drawn with the default.',
    ...[
      'fontVariantCaps',
      'imageSmoothingQuality',
      'letterSpacing',
      'textRendering',
      'wordSpacing',
    ].map((property) => `api.OffscreenCanvasRenderingContext2D.${property}`),
  ),
  ...explain(
    'The browser has no such mode or pointer, so there is nothing to style.',
    'css.properties.-webkit-tap-highlight-color',
    'css.properties.cursor',
    'css.properties.forced-color-adjust',
  ),
  ...explain('The `-webkit-` form stands beside it.', 'css.properties.user-select'),
  ...explain(
    'A tag’s backdrop is printed only if the visitor prints backgrounds.',
    'css.properties.print-color-adjust',
  ),
  ...explain(
    'A HUD lacks a fade, balanced lines or a mirrored legend.',
    'css.at-rules.starting-style',
    'css.properties.text-wrap',
    'css.selectors.dir',
  ),
  ...explain(
    'fx-elements.css may reserve a different height than the tag takes.',
    'css.at-rules.media.scripting',
    'css.types.calc-size',
  ),
]);
