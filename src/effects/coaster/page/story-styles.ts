import { css } from 'lit';

// Stops lie on top of each other, and are hidden by opacity so that a screen reader still has all.
// In a tall tag they sit in the sky, and in a wide one beside the train.
export const storyStyles = css`
  @media screen {
    [name='stop'].riding {
      position: absolute;
      inset: 0;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      place-content: stretch;
      place-items: center start;
      padding: 12px 5%;
      overflow: hidden;
    }
    [name='stop'].riding::slotted(*) {
      grid-area: 1 / 1;
      max-width: min(26em, 44%);
      max-height: 100%;
      margin: 0;
      overflow: auto;
      opacity: 0;
      pointer-events: none;
    }
    [name='stop'].riding.tall {
      place-items: start center;
      padding: 16px;
    }
    [name='stop'].riding.tall::slotted(*) {
      width: 100%;
      max-width: 30em;
      max-height: 46%;
    }
  }
  [name='sign']::slotted(*) {
    position: absolute;
    width: max-content;
    max-width: 11em;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
  [name='sign']::slotted(:is(img, svg, picture)) {
    width: revert-layer;
    max-width: none;
  }
  .story-links button {
    position: absolute;
    inset: auto auto 12px 12px;
    z-index: 1;
    max-width: 70%;
    padding: 10px 16px;
    border: 2px solid #fff;
    border-radius: 22px;
    background: #101828;
    color: #fff;
    font: inherit;
    opacity: 0;
    pointer-events: none;
  }
  .story-links button:focus {
    opacity: 1;
  }
`;
