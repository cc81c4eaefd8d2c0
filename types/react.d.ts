/* eslint-disable @typescript-eslint/no-empty-object-type -- an interface is the only way to merge */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementOf, PropsOf, TagName } from './props.js';

type Common<Tag> = DetailedHTMLProps<HTMLAttributes<Tag>, Tag>;
type FxTags = { [Name in TagName]: PropsOf<Name, Common<ElementOf<Name>>, 'on'> };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends FxTags {}
  }
}
