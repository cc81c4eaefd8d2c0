import type { ReactiveController } from 'lit';
import { nextTask } from '../bridge/yield.js';
import { connect } from '../bridge/connection.js';
import type { Protocol } from '../bridge/protocol.js';
import { errorMessage } from '../bridge/error-message.js';
import type { Session, SessionOwner } from '../session/session.js';
import { FxReadyEvent } from './events.js';

/** Long enough for a framework to put back a tag that it is only moving. */
const REMOVAL_GRACE_MS = 500;
const RETRY_DELAYS_MS = [500, 2000, 6000];
const REMOVED = 'the tag was removed';
const NO_WEBGL = 'WebGL is not available';

/** Starts a tag's session when it is needed, starts it again after a fault, and ends it. */
export class Lifecycle<P extends Protocol> implements ReactiveController {
  private session?: Session<P>;
  ready!: Promise<void>;
  private settleReady!: (outcome?: Promise<never>) => void;
  /** Identifies the attempt under way. An attempt that finds another here has been called off. */
  private attempt?: object;
  private failures = 0;
  private hasGivenUp = false;
  /** It was removed, and has been let go. */
  private isGone = false;
  private waitingCalls = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private removalTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly owner: SessionOwner<P>) {
    this.renewReady();
  }

  get hasStarted(): boolean {
    return !!this.session || this.waitingCalls > 0;
  }

  get liveSession(): Session<P> | undefined {
    return this.session?.isLive ? this.session : undefined;
  }

  hostConnected(): void {
    this.isGone = false;
    clearTimeout(this.removalTimer);
  }

  hostDisconnected(): void {
    this.isGone = false;
    this.removalTimer = setTimeout(() => {
      this.isGone = true;
      this.stop(REMOVED);
      this.owner.states.delete('ready');
      this.owner.box.replaceChildren();
      this.failures = 0;
      if (this.waitingCalls) this.settleReady(Promise.reject(new Error(REMOVED)));
      if (this.waitingCalls || this.hasGivenUp) this.renewReady();
    }, REMOVAL_GRACE_MS);
  }

  hostUpdated(): void {
    this.sync();
  }

  sync(): void {
    const { element, viewport, store } = this.owner;
    const isWanted = viewport.isNear || this.waitingCalls > 0 || store.values.loading === 'eager';
    if (!this.attempt && !this.hasGivenUp && isWanted && element.isConnected) void this.start();
    this.session?.sync();
  }

  /** Loads the tag, wherever it is, and resolves once it draws. */
  async whenLive(): Promise<Session<P>> {
    if (this.liveSession) return this.liveSession;
    // The call gets as long as the tag had for being put back.
    if (this.isGone) this.hostDisconnected();
    this.waitingCalls++;
    try {
      this.sync();
      await this.ready;
      return await this.whenLive();
    } finally {
      this.waitingCalls--;
    }
  }

  private renewReady(): void {
    this.hasGivenUp = false;
    this.ready = new Promise((resolve) => (this.settleReady = resolve));
    // Nobody has to handle it.
    this.ready.catch(() => undefined);
  }

  private async start(): Promise<void> {
    const { owner } = this;
    const attempt = (this.attempt = {});
    try {
      await connect(owner.definition.name).headStart;
      const [{ Session }, driver] = await Promise.all([
        import('../session/session.js'),
        owner.definition.loadDriver(),
        owner.element.updateComplete,
      ]);
      if (!(await this.goesOn(attempt))) return;
      // Asked again, because the worker may have died meanwhile.
      const connection = connect(owner.definition.name);
      // The session does not wait for the stage, so that the tag's content loads beside it.
      this.session = new Session(owner, connection, driver, {
        drew: () => this.announce(),
        ended: (reason) => this.retry(reason),
      });
      if (!(await this.goesOn(attempt))) return;
      this.session.begin();
      if (!(await connection.canDraw) && this.attempt === attempt) {
        this.stop(NO_WEBGL);
        this.giveUp(NO_WEBGL);
      }
    } catch (error) {
      if (this.attempt === attempt) this.retry(errorMessage(error));
    }
  }

  /** Lets other tasks run, since tags that waited for the same files would all start in one long one. */
  private async goesOn(attempt: object): Promise<boolean> {
    await nextTask();
    // A tag that is put back starts again.
    if (this.attempt === attempt && !this.owner.element.isConnected) this.stop(REMOVED);
    return this.attempt === attempt;
  }

  private announce(): void {
    const { element, states, problems } = this.owner;
    this.settleReady();
    problems.clear('');
    if (states.has('ready')) return;
    states.add('ready');
    element.dispatchEvent(new FxReadyEvent());
  }

  private stop(reason: string): void {
    clearTimeout(this.timer);
    if (this.liveSession) this.renewReady();
    this.session?.close(reason);
    this.session = this.attempt = undefined;
  }

  /** Without a reason, the worker died: that is no fault of this tag's, and nothing to report. */
  private retry(reason?: string): void {
    this.stop(reason ?? 'the worker stopped');
    const delayMs = reason ? RETRY_DELAYS_MS.at(this.failures++) : RETRY_DELAYS_MS[0];
    if (delayMs === undefined) return this.giveUp(reason ?? '');
    if (reason) this.owner.problems.fail(reason);
    this.attempt = {};
    this.timer = setTimeout(() => {
      this.attempt = undefined;
      this.sync();
    }, delayMs);
  }

  private giveUp(reason: string): void {
    this.hasGivenUp = true;
    this.owner.states.delete('ready');
    this.owner.problems.fail(reason);
    this.settleReady(Promise.reject(new Error(reason)));
  }
}
