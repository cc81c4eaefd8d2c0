/* eslint-disable @typescript-eslint/no-empty-object-type -- an interface is the only way to merge */
import type { JSX } from 'solid-js';
import type { ElementOf, PropsOf, TagName } from './props.js';

type FxTags = { [Name in TagName]: PropsOf<Name, JSX.HTMLAttributes<ElementOf<Name>>, 'on:'> };

declare module 'solid-js' {
  namespace JSX {
    interface IntrinsicElements extends FxTags {}
  }
}
