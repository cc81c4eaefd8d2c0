import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { FxCoaster } from '../../../src/effects/coaster/element.js';
import type { CoasterProfile } from '../../../src/effects/coaster/messages.js';
import type { TagDesign } from '../design/tag-design.js';
import { DraggableHandles, type Handle } from './draggable-handles.js';
import { MAX_HANDLES, type Editor } from './editor.js';
import type { Point } from './view-box.js';
import { renderPointButtons } from './point-buttons.js';
import { renderRideCharts } from './ride-chart.js';

type Waypoint = CoasterProfile['waypoints'][number];

const MIN_WAYPOINTS = 4;

const hundredths = (value: number): number => Number(value.toFixed(2));
const textOf = (waypoints: Waypoint[]): string =>
  waypoints
    .map((waypoint) =>
      waypoint
        .filter((value) => value !== undefined)
        .map(hundredths)
        .join(' '),
    )
    .join('; ');

function line(points: Point[], isClosed: boolean): SVGTemplateResult {
  const data = `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}${isClosed ? 'Z' : ''}`;
  return svg`<path class="curve" d=${data} />`;
}

/** Drags the coaster's waypoints, from above and from the side, and charts the ride that results. */
export class TrackEditor implements Editor {
  private readonly coaster: FxCoaster;
  private readonly plan: DraggableHandles;
  private readonly elevation: DraggableHandles;
  private profile?: CoasterProfile;
  private waypoints: Waypoint[] = [];
  /** What this editor last wrote. While the tag has this value, the points here are newer than any profile's. */
  private written?: string;
  private selected = 0;
  private isRequesting = false;
  private isStale = false;

  constructor(
    private readonly design: TagDesign,
    private readonly redraw: () => void,
  ) {
    this.coaster = design.tag as HTMLElement as FxCoaster;
    const shared = { redraw, select: (index: number) => ((this.selected = index), redraw()) };
    this.plan = new DraggableHandles({
      ...shared,
      name: 'Waypoints from above',
      aspectRatio: 16 / 9,
      isToScale: true,
      move: (index, { x, y }) => this.moveWaypoint(index, { 0: x, 2: y }),
    });
    this.elevation = new DraggableHandles({
      ...shared,
      name: 'Heights of the waypoints',
      aspectRatio: 4,
      isToScale: false,
      move: (index, { y }) => this.moveWaypoint(index, { 1: -y }),
    });
  }

  update(): void {
    this.isStale = true;
    if (!this.isRequesting) void this.requestProfile();
  }

  render(): TemplateResult {
    return html`<section class="editor">
      <h2>Track <small>From above, and its heights</small></h2>
      ${this.profile ? [this.renderViews(this.profile.closed), renderRideCharts(this.profile)] : html`<p class="note">Waiting for the track.</p>`}
    </section>`;
  }

  /** One request at a time, so that a drag never queues up work. */
  private async requestProfile(): Promise<void> {
    this.isRequesting = true;
    while (this.isStale) {
      this.isStale = false;
      // A tag that cannot draw reports the error itself.
      this.profile = await this.coaster.profile().catch(() => undefined);
      const isEdited = this.coaster.waypoints === this.written && !this.coaster.src;
      if (this.profile && !isEdited) this.waypoints = this.profile.waypoints;
      this.selected = Math.max(0, Math.min(this.selected, this.waypoints.length - 1));
      this.redraw();
    }
    this.isRequesting = false;
  }

  private moveWaypoint(index: number, coordinates: Partial<Record<0 | 1 | 2, number>>): void {
    const moved = Object.assign([...this.waypoints[index]] as Waypoint, coordinates);
    this.write(this.waypoints.with(index, moved));
  }

  private write(waypoints: Waypoint[]): void {
    this.waypoints = waypoints;
    this.selected = Math.min(this.selected, waypoints.length - 1);
    this.written = textOf(waypoints);
    // Waypoints make a closed track by default, but the file's track may be open.
    const circuit = this.profile?.closed === false && { circuit: 'open' };
    this.design.change(
      { ...circuit, src: null, generate: null, waypoints: this.written },
      'waypoints',
    );
  }

  private addWaypoint(): void {
    const { waypoints, selected } = this;
    const isOpenEnd = selected === waypoints.length - 1 && !this.profile?.closed;
    const after = isOpenEnd ? selected - 1 : selected;
    const [from, to] = [waypoints[after], waypoints[(after + 1) % waypoints.length]];
    const halfway = (axis: 0 | 1 | 2): number => (from[axis] + to[axis]) / 2;
    this.selected = after + 1;
    this.write(waypoints.toSpliced(after + 1, 0, [halfway(0), halfway(1), halfway(2)]));
  }

  private renderViews(isClosed: boolean): TemplateResult {
    const { waypoints, selected } = this;
    const planHandles: Handle[] = [];
    const elevationHandles: Handle[] = [];
    let metresAlong = 0;
    for (const [index, [x, y, z]] of waypoints.entries()) {
      const [lastX, , lastZ] = waypoints[Math.max(0, index - 1)];
      metresAlong += Math.hypot(x - lastX, z - lastZ);
      const name = `Waypoint ${index + 1}`;
      planHandles.push({ x, y: z, label: `${name}, x ${hundredths(x)}, z ${hundredths(z)}` });
      elevationHandles.push({ x: metresAlong, y: -y, label: `${name}, ${hundredths(y)} m high` });
    }
    const canDrag = waypoints.length <= MAX_HANDLES;
    const remove = (): void => this.write(waypoints.toSpliced(selected, 1));
    const tools = canDrag
      ? renderPointButtons({
          add: waypoints.length < MAX_HANDLES ? () => this.addWaypoint() : undefined,
          remove: waypoints.length > MIN_WAYPOINTS ? remove : undefined,
        })
      : html`<p class="note" id="editor-keys">
          This track has more than ${MAX_HANDLES} points, which is too many to drag.
        </p>`;
    return html`${this.plan.render(canDrag ? planHandles : [], selected, line(planHandles, isClosed), planHandles)}
    ${this.elevation.render(canDrag ? elevationHandles : [], selected, line(elevationHandles, false), elevationHandles)}
    ${tools}`;
  }
}
