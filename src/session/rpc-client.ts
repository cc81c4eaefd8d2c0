import type { CanvasTile, TagCalls, TagMessage, TagRequest } from '../bridge/messages.js';

interface PendingCall {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** Makes one tag's calls to the stage, and matches the replies to them. */
export class RpcClient {
  private readonly pending = new Map<number, PendingCall>();
  private lastId = 0;
  private closeReason?: Error;

  constructor(
    private readonly port: MessagePort,
    private readonly onSend: () => void,
    onMessage: (message: Exclude<TagMessage, { type: 'reply' }>) => void,
  ) {
    port.onmessage = ({ data }: MessageEvent<TagMessage>) => {
      if (data.type !== 'reply') return onMessage(data);
      const call = this.pending.get(data.id);
      this.pending.delete(data.id);
      if (data.error === undefined) call?.resolve(data.value);
      else call?.reject(new Error(data.error));
    };
    port.onmessageerror = () =>
      onMessage({ type: 'failure', reason: 'a message from the stage could not be read' });
  }

  get hasPendingCalls(): boolean {
    return this.pending.size > 0;
  }

  /** Makes a call that needs no reply. Throws if its arguments cannot be cloned. */
  send<Method extends keyof TagCalls>(method: Method, ...args: Parameters<TagCalls[Method]>): void {
    this.post({ type: 'call', method, args });
  }

  call(method: keyof TagCalls, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closeReason) throw this.closeReason;
      const id = ++this.lastId;
      this.post({ type: 'call', method, args, id });
      this.pending.set(id, { resolve, reject });
    });
  }

  sendTiles(tiles: CanvasTile[], sequence: number): void {
    const request: TagRequest = { type: 'call', method: 'update', args: [{ tiles }, sequence] };
    this.port.postMessage(
      request,
      tiles.flatMap(({ canvas }) => canvas ?? []),
    );
  }

  sendCanvas(canvas: OffscreenCanvas): void {
    this.port.postMessage({ type: 'canvas', canvas } satisfies TagRequest, [canvas]);
  }

  /** Rejects every pending call, and every later one. */
  close(reason: string): void {
    this.closeReason = new Error(reason);
    this.post({ type: 'close' });
    this.port.onmessage = this.port.onmessageerror = null;
    this.port.close();
    for (const call of this.pending.values()) call.reject(this.closeReason);
    this.pending.clear();
  }

  private post(request: TagRequest): void {
    this.port.postMessage(request);
    this.onSend();
  }
}
