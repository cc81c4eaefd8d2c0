/* eslint-disable @typescript-eslint/no-empty-object-type -- an interface is the only way to merge */
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { AttributesOf, ElementOf, EventsOf, TagName } from './props.js';

/** Vue's checker reads `warp-on` as `warpOn`, and `@fx-warp` as `onFxWarp`. */
type Camel<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Camel<Tail>>}`
  : Name;

type Props<Attributes> = { [Name in keyof Attributes as Camel<Name>]: Attributes[Name] };
type Listeners<Events> = {
  [Type in keyof Events & string as Camel<`on-${Type}`>]?: (event: Events[Type]) => void;
};
type Emits<Events> = { [Type in keyof Events]: (event: Events[Type]) => void };

type FxTags = {
  [Name in TagName]: new () => ElementOf<Name> & {
    $props: Omit<HTMLAttributes, keyof AttributesOf<Name>> &
      PublicProps &
      Props<AttributesOf<Name>> &
      Listeners<EventsOf<Name>>;
    $emit: EmitFn<Emits<EventsOf<Name>>>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends FxTags {}
}
