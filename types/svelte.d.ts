/* eslint-disable @typescript-eslint/no-empty-object-type -- an interface is the only way to merge */
import type { HTMLAttributes } from 'svelte/elements';
import type { ElementOf, PropsOf, TagName } from './props.js';

type FxTags = { [Name in TagName]: PropsOf<Name, HTMLAttributes<ElementOf<Name>>, 'on'> };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends FxTags {}
}
