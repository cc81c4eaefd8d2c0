import type { Settings, View } from '../../../bridge/protocol.js';
import type { SoftbodyProtocol } from '../messages.js';
import type { LayoutItem } from './line-layout.js';
import type { RestShape } from './rest-shape.js';
import type { Point } from './polygon.js';

/** Describes a body to create. Its `frame` is the layout box of its `<img>` or letter. */
export interface BodySpec extends LayoutItem {
  /** A body keeps its position and velocity as long as a spec has its key. */
  key: string;
  restShape: RestShape;
  /** Takes up room in the layout but makes no body, because its image is still loading. */
  isPlaceholder?: boolean;
  /** The id of its `BodySource`. */
  sourceId?: number;
  /** A slotted element. Its frame is in CSS px, from the corner of its border box. */
  isElement?: boolean;
  /** The silhouette's longer side and its centre, in the unit of `frame`. */
  side: number;
  center: Point;
}

export interface BodySet<Spec extends BodySpec = BodySpec> {
  specs: Spec[];
  isText: boolean;
  /** In ems. */
  letterSpacing: number;
  /** An outline goes around the outside of a cut-out, and inside a plain shape. */
  hasCutOuts: boolean;
}

export type SoftbodySettings = Settings<SoftbodyProtocol>;
export type Box = Pick<View, 'width' | 'height' | 'bleed'>;
