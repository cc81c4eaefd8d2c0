import type { KeyInput, PointerInput, View } from '../../../bridge/protocol.js';
import type { DriverHost } from '../../../session/driver.js';
import type { HyperspaceProtocol } from '../messages.js';

/** With `pointer="page"`, moves come from all over the page. */
export function isOverBox({ phase, x, y }: PointerInput, { width, height }: View): boolean {
  return phase !== 'leave' && x >= 0 && y >= 0 && x <= width && y <= height;
}

/** Turns the visitor's input into `warp`, as `warp-on` says. */
export class WarpInput {
  /** The keys and pointers that are down, and `hover`. */
  private readonly holders = new Set<string | number>();
  /** A release ends only a warp that a hold started, never one that the page set. */
  private ownsWarp = false;
  private mode: string;

  constructor(private readonly host: DriverHost<HyperspaceProtocol>) {
    this.mode = host.values.warpOn;
  }

  update(): void {
    const { warp, warpOn } = this.host.values;
    const { box } = this.host;

    // A held press steers, so it must not select the slotted text.
    for (const property of ['user-select', '-webkit-user-select'])
      box.style.setProperty(property, warpOn === 'hold' ? 'none' : '');
    this.ownsWarp &&= warp;
    if (warpOn === this.mode) return;
    this.mode = warpOn;
    for (const holder of this.holders) this.hold(holder, false);
  }

  key({ code, down }: KeyInput): void {
    if (this.mode === 'none') return;
    if (this.mode !== 'click') this.hold(code, down);
    else if (down) this.set(!this.host.values.warp);
  }

  pointer(input: PointerInput): void {
    const { phase, id, tap } = input;
    if (this.mode === 'click' && tap) this.set(!this.host.values.warp);
    if (this.mode === 'hold' && phase !== 'move') this.hold(id, phase === 'down');
    if (this.mode === 'hover') this.hold('hover', isOverBox(input, this.host.view));
  }

  private hold(holder: string | number, isDown: boolean): void {
    const wasHeld = this.holders.size > 0;
    this.holders[isDown ? 'add' : 'delete'](holder);
    const isHeld = this.holders.size > 0;
    if (isHeld === wasHeld) return;
    const shouldSwitch = isHeld ? !this.host.values.warp : this.ownsWarp;
    this.ownsWarp = isHeld && shouldSwitch && this.host.values.progress === null;
    if (shouldSwitch) this.set(isHeld);
  }

  private set(warp: boolean): void {
    if (this.host.values.progress !== null) return;
    void this.host.command('expectUserWarp');
    this.host.element.warp = warp;
  }
}
