import { FxHyperspace, type FxErrorEvent } from 'fx-elements';

const tag = document.createElement('fx-hyperspace');
tag satisfies FxHyperspace;
tag satisfies HTMLElement;
new FxHyperspace().ready satisfies Promise<void>;

tag.speed = 2;
tag.speed = '50%';
tag.speed = null;
tag.speed = undefined;
tag.speed satisfies number;
tag.colors = 'red, blue';
tag.colors satisfies readonly string[];
(await tag.inspect()).stars satisfies number;
tag.addEventListener('fx-warp', (event) => event.warp satisfies boolean);
document.addEventListener('fx-error', (event) => event satisfies FxErrorEvent);

// @ts-expect-error A flag is no speed.
tag.speed = true;
// @ts-expect-error It reads as a number, whatever was written.
tag.speed satisfies string;
// @ts-expect-error There is no such field.
(await tag.inspect()).planets;
