import 'fx-elements/types/react';

export const right = (
  <fx-hyperspace
    className="hero"
    warp
    warp-on="hold"
    stars="auto"
    star-size="3px"
    speed={2}
    colors={['red']}
    onfx-warp={(event) => event.warp satisfies boolean}
  >
    <h1>Launch day</h1>
  </fx-hyperspace>
);

// @ts-expect-error There is no such keyword.
export const wrongKeyword = <fx-hyperspace warp-on="sometimes" />;
// @ts-expect-error That is no number.
export const wrongNumber = <fx-hyperspace speed="fast" />;
// @ts-expect-error There is no such attribute.
export const wrongName = <fx-hyperspace sped={2} />;
