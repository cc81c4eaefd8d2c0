import type { Settings, View } from '../../../bridge/protocol.js';
import type { SoftbodyProtocol } from '../messages.js';
import type { Slot } from './layout.js';
import type { Mould } from './mould.js';
import type { Point } from './plane.js';

/** One body to be. Its `frame` is where an `<img>` or a letter would stand, around its silhouette. */
export interface Member extends Slot {
  /** A body keeps its place and speed for as long as a member has its key. */
  key: string;
  mould: Mould;
  /** Takes up room in the layout but makes no body, because its image is still loading. */
  isPlaceholder?: boolean;
  /** The silhouette's longer side, and where its middle lies, in the unit of `frame`. */
  side: number;
  middle: Point;
}

export interface Cast<Each extends Member = Member> {
  members: Each[];
  isText: boolean;
  /** In ems. */
  letterSpacing: number;
  /** An outline goes around the outside of a cut-out, and inside a plain shape. */
  hasCutOuts: boolean;
}

export type Choices = Settings<SoftbodyProtocol>;
export type Box = Pick<View, 'width' | 'height' | 'bleed'>;
