import type { Values } from '../../../bridge/protocol.js';
import type { FxElement } from '../../../element/fx-element.js';
import type { BreakoutProtocol } from '../messages.js';

/** The tag with its shared members. Its own class cannot be named here, because it imports the driver. */
export type GameTag = FxElement<BreakoutProtocol> & Values<BreakoutProtocol>;
