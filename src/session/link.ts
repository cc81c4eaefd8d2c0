import type { Connection, TagListener } from '../bridge/connection.js';
import type { TagCalls, TagMessage } from '../bridge/messages.js';

interface PendingReply {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

interface LinkListener {
  receive(message: Exclude<TagMessage, { type: 'reply' }>): void;
  lost(): void;
}

/** One tag's share of the connection: its calls, and their replies. */
export class Link implements TagListener {
  private readonly tag: number;
  private readonly pending = new Map<number, PendingReply>();
  private lastReplyTo = 0;
  private closure?: Error;

  constructor(
    private readonly connection: Connection,
    effect: string,
    canvas: OffscreenCanvas,
    private readonly listener: LinkListener,
  ) {
    this.tag = connection.open(effect, canvas, this);
  }

  tell<Method extends keyof TagCalls>(method: Method, ...args: Parameters<TagCalls[Method]>): void {
    this.connection.send({ tag: this.tag, type: 'call', method, args });
  }

  ask(method: keyof TagCalls, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closure) throw this.closure;
      const replyTo = ++this.lastReplyTo;
      this.connection.send({ tag: this.tag, type: 'call', method, args, replyTo });
      this.pending.set(replyTo, { resolve, reject });
    });
  }

  receive(message: TagMessage): void {
    if (message.type !== 'reply') return this.listener.receive(message);
    const reply = this.pending.get(message.replyTo);
    this.pending.delete(message.replyTo);
    if (message.error === undefined) reply?.resolve(message.value);
    else reply?.reject(new Error(message.error));
  }

  lost(): void {
    this.listener.lost();
  }

  close(reason: string): void {
    this.closure = new Error(reason);
    this.connection.close(this.tag);
    for (const reply of this.pending.values()) reply.reject(this.closure);
    this.pending.clear();
  }
}
