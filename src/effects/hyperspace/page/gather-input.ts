import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import type { DriverHost } from '../../../session/driver.js';
import type { HyperspaceProtocol } from '../messages.js';
import { isOverBox } from './warp-input.js';

/** Turns the visitor's input into gathering, as `gather-on` says. */
export class GatherInput {
  /** Whether the visitor has asked for the shape. */
  isOn = false;

  constructor(private readonly host: DriverHost<HyperspaceProtocol>) {
    // A click on slotted content never reaches the picture, but the shape is where a visitor aims.
    const onClick = ({ target }: Event): void => {
      const { gather, paused } = host.values;
      const shape = this.gesture === 'click' && gather && (target as Element).closest(gather);
      if (shape && !paused && target !== host.element) this.set(!this.isOn);
    };
    host.element.addEventListener('click', onClick, { signal: host.signal });
  }

  /** The gesture that gathers, if one does. It then does not switch warp. */
  get gesture(): 'hover' | 'click' | undefined {
    const { gather, src, gatherOn, progress } = this.host.values;
    return (gather || src) && gatherOn !== 'view' && progress === null ? gatherOn : undefined;
  }

  key({ down }: KeyInput): void {
    if (down) this.set(!this.isOn);
  }

  pointer(input: PointerInput): void {
    const { gesture } = this;
    if (gesture === 'click' && input.tap) this.set(!this.isOn);
    // A finger cannot hover, so the shape that it has formed stays.
    if (gesture === 'hover') this.set(input.touch || isOverBox(input, this.host.view));
  }

  private set(isOn: boolean): void {
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    this.host.refresh();
  }
}
