import type {} from '../../src/effects/breakout/element.js';

/** Starts a game whose bricks are this page. Its tag is added only then, so that Pause leaves it alone. */
export function setUpBreakPageButton(button: HTMLElement): void {
  let game: HTMLElementTagNameMap['fx-breakout'] | undefined;
  button.addEventListener('click', () => {
    game ??= Object.assign(document.createElement('fx-breakout'), {
      id: 'page-game',
      bricks: 'main :is(h1, h2, h3, p, a, button)',
    });
    if (!game.isConnected) document.body.append(game);
    // The headline makes the best bricks, and no other game is in view there.
    scrollTo({ top: 0, behavior: 'instant' });
    game.start();
  });
}
