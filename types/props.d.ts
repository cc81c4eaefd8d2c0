import type { Tags } from '../dist/npm/tags.js';

export type TagName = keyof Tags;
export type ElementOf<Name extends TagName> = Tags[Name]['element'];
export type AttributesOf<Name extends TagName> = Tags[Name]['attributes'];
export type EventsOf<Name extends TagName> = Tags[Name]['events'];

type Listeners<Events, Prefix extends string> = {
  [Type in keyof Events & string as `${Prefix}${Type}`]?: (event: Events[Type]) => void;
};

/** A framework's `Common` HTML attributes, a tag's own, and a listener for each of its events. */
export type PropsOf<Name extends TagName, Common, ListenerPrefix extends string> = Omit<
  Common,
  keyof AttributesOf<Name>
> &
  AttributesOf<Name> &
  Listeners<EventsOf<Name>, ListenerPrefix>;
