import type { ReactiveController } from 'lit';
import { connect } from '../bridge/connection.js';
import { errorMessage } from '../bridge/error-message.js';
import type { Protocol } from '../bridge/protocol.js';
import { nextTask } from '../bridge/yield.js';
import type { SessionOwner } from '../session/session-owner.js';
import type { Session } from '../session/session.js';
import type { TagError } from './error-reporter.js';
import { FxReadyEvent } from './events.js';

/** Long enough for a framework to put back a tag that it is only moving. */
const RELEASE_DELAY_MS = 500;
const RETRY_DELAYS_MS = [500, 2000, 6000];
const REMOVED = 'the tag was removed';
const NO_WEBGL = 'WebGL is not available';

/** False in an old browser and in a simulated DOM such as jsdom, where nothing need be loaded. */
const mayHaveWebGl = (): boolean =>
  'OffscreenCanvas' in globalThis && 'WebGL2RenderingContext' in globalThis;

/** Starts a tag's session when it is needed, restarts it after a failure, and ends it. */
export class Lifecycle<P extends Protocol> implements ReactiveController {
  session?: Session<P>;
  private readyPromise!: Promise<void>;
  private settleReady!: (outcome?: Promise<never>) => void;
  private isReadySettled = false;
  /** Identifies the current attempt to start. An attempt that finds another here is cancelled. */
  private attempt?: object;
  private failureCount = 0;
  /** Why the tag cannot draw. */
  private failure?: string;
  private hasGivenUp = false;
  /** The tag stayed removed, and its resources were freed. */
  private isReleased = false;
  private waitingCalls = 0;
  /** The page has asked for `ready`, so even a dormant tag must load. */
  private isAwaited = false;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private releaseTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly owner: SessionOwner<P>) {
    this.resetReady();
  }

  get ready(): Promise<void> {
    // A simulated DOM has no viewport to come near, and the promise must still settle.
    if (!mayHaveWebGl()) this.giveUp(NO_WEBGL);
    this.isAwaited = true;
    if (this.owner.states.has('dormant')) this.sync();
    return this.readyPromise;
  }

  get errors(): TagError[] {
    if (this.failure) return [{ reason: `cannot draw: ${this.failure}` }];
    return this.session?.errors ?? [];
  }

  get hasStarted(): boolean {
    return !!this.session || this.waitingCalls > 0;
  }

  get liveSession(): Session<P> | undefined {
    return this.session?.isLive ? this.session : undefined;
  }

  hostConnected(): void {
    if (this.isReleased) this.resetReady();
    this.isReleased = false;
    clearTimeout(this.releaseTimer);
  }

  hostDisconnected(): void {
    this.hostConnected();
    this.releaseTimer = setTimeout(() => this.release(), RELEASE_DELAY_MS);
  }

  hostUpdated(): void {
    this.sync();
  }

  sync(): void {
    const { element, viewport, store, states } = this.owner;
    const isDue = viewport.isNear && (this.isAwaited || !states.has('dormant'));
    const isWanted = isDue || this.waitingCalls > 0 || store.values.loading === 'eager';
    if (!this.attempt && !this.hasGivenUp && isWanted && element.isConnected) void this.start();
    try {
      this.session?.sync();
    } catch (error) {
      // This may run in an observer's callback that other tags share.
      this.retry(errorMessage(error));
    }
  }

  /** Loads the tag, wherever it is, and resolves once it draws. */
  async whenLive(): Promise<Session<P>> {
    if (this.liveSession) return this.liveSession;
    // The call waits as long as the tag did for being put back.
    if (this.isReleased) this.hostDisconnected();
    this.waitingCalls++;
    try {
      this.sync();
      await this.ready;
      return await this.whenLive();
    } finally {
      this.waitingCalls--;
    }
  }

  private resetReady(): void {
    this.hasGivenUp = this.isReadySettled = false;
    this.readyPromise = new Promise((resolve) => {
      this.settleReady = (outcome) => {
        this.isReadySettled = true;
        resolve(outcome);
      };
    });
    // The page does not have to handle it.
    this.readyPromise.catch(() => undefined);
  }

  private rejectReady(reason: string): void {
    if (!this.isReadySettled) this.settleReady(Promise.reject(new Error(reason)));
  }

  private async start(): Promise<void> {
    if (!mayHaveWebGl()) return this.giveUp(NO_WEBGL);
    const { owner } = this;
    const attempt = (this.attempt = {});
    try {
      connect(owner.definition.name);
      const [{ Session }, driver] = await Promise.all([
        import('../session/session.js'),
        owner.definition.loadDriver(),
        owner.element.updateComplete,
      ]);
      if (!(await this.yieldAndCheck(attempt))) return;
      // Asked again, because the worker may have ended meanwhile.
      const connection = connect(owner.definition.name);
      // The session does not wait for the stage, so that the tag's content loads in parallel.
      this.session = new Session(owner, connection, driver, {
        firstFrame: () => this.markReady(),
        failed: (reason) => this.retry(reason),
      });
      if (!(await this.yieldAndCheck(attempt))) return;
      this.session.begin();
      if (!(await connection.canDraw) && this.attempt === attempt) {
        this.stop(NO_WEBGL);
        this.giveUp(NO_WEBGL);
      }
    } catch (error) {
      if (this.attempt === attempt) this.retry(errorMessage(error));
    }
  }

  /**
   * Resolves to whether the attempt is still current. It yields because tags that waited for the
   * same files would otherwise all start in one long task.
   */
  private async yieldAndCheck(attempt: object): Promise<boolean> {
    await nextTask();
    // A tag that is put back starts again.
    if (this.attempt === attempt && !this.owner.element.isConnected) this.stop(REMOVED);
    return this.attempt === attempt;
  }

  private markReady(): void {
    const { element, states } = this.owner;
    this.setFailure(undefined);
    this.settleReady();
    if (states.has('ready')) return;
    states.add('ready');
    element.dispatchEvent(new FxReadyEvent());
  }

  private setFailure(reason: string | undefined): void {
    this.failure = reason;
    this.owner.errorReporter.updateState();
    this.owner.element.requestUpdate();
  }

  private stop(reason: string): void {
    clearTimeout(this.retryTimer);
    if (this.liveSession) this.resetReady();
    this.session?.close(reason);
    this.session = this.attempt = undefined;
  }

  private release(): void {
    this.isReleased = true;
    this.stop(REMOVED);
    this.owner.states.delete('ready');
    this.owner.box.replaceChildren();
    this.failureCount = 0;
    this.failure = undefined;
    this.owner.errorReporter.updateState();
    this.rejectReady(REMOVED);
  }

  /** Without a reason, the worker was lost: that is not this tag's error, and is not reported. */
  private retry(reason?: string): void {
    this.stop(reason ?? 'the worker stopped');
    const delayMs = RETRY_DELAYS_MS.at(reason ? this.failureCount++ : 0);
    if (delayMs === undefined) return this.giveUp(reason ?? '');
    if (reason) this.setFailure(reason);
    this.attempt = {};
    this.retryTimer = setTimeout(() => {
      this.attempt = undefined;
      this.sync();
    }, delayMs);
  }

  private giveUp(reason: string): void {
    if (this.hasGivenUp) return;
    this.hasGivenUp = true;
    this.owner.states.delete('ready');
    this.setFailure(reason);
    this.rejectReady(reason);
  }
}
