/* eslint-disable @typescript-eslint/no-empty-object-type -- an interface is the only way to merge */
import type { HTMLAttributes } from 'preact';
import type { ElementOf, PropsOf, TagName } from './props.js';

type FxTags = { [Name in TagName]: PropsOf<Name, HTMLAttributes<ElementOf<Name>>, 'on'> };

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends FxTags {}
  }
}
