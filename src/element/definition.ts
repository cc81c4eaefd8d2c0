import type { Protocol, Values } from '../bridge/protocol.js';
import type { PresetsOf } from '../params/param.js';
import type { SharedParams } from '../params/shared.js';
import type { DriverModule } from '../session/driver.js';

/** What makes one tag differ from the others before anything is loaded. */
export interface Definition<P extends Protocol> {
  /** The effect's folder, and the tag's name after `fx-`. */
  name: string;
  params: P['params'];
  presets: PresetsOf<P['params'] & SharedParams>;
  loadDriver(): Promise<DriverModule<P>>;
  /** The picture's role while the keyboard can work it. */
  role?(values: Values<P>): 'button' | 'application' | undefined;
  /** The accessible name of a tag that must have one without `alt`. Its key in `strings` is `label`. */
  label?: string;
  /** Flags, besides `paused`, whose attribute follows their property. */
  reflected?: readonly string[];
}
