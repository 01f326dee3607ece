import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { subjects, type Notice } from '#engine/contracts';
import { Platform } from '#engine/runtime';

const RECHECK_MS = 2000;

/** That a conversation has moved on. Only a notice also tells its latest job's status. */
export type Hint = Pick<Notice, 'head'> & Partial<Pick<Notice, 'job' | 'view'>>;

/** One reader's interest in one conversation. Open it before reading, so that nothing falls in between. */
export class Watch {
  private latest: Hint = { head: 0 };
  private wake: (() => void) | undefined;
  private closed = false;

  constructor(private readonly onClose: () => void) {}

  /** Resolves once the conversation is known to be past `head`, or with nothing when the watch is closed. */
  async beyond(head: number): Promise<Hint | undefined> {
    while (!this.closed && this.latest.head <= head)
      await new Promise<void>((resolve) => (this.wake = resolve));
    return this.closed ? undefined : this.latest;
  }

  hint(hint: Hint): void {
    if (hint.head <= this.latest.head) return;
    this.latest = hint;
    this.wake?.();
  }

  close(): void {
    this.closed = true;
    this.wake?.();
    this.onClose();
  }
}

/** Wakes readers when a conversation moves. Notices make that quick; one query for all heads makes it sure. */
@Injectable()
export class Watcher implements OnModuleInit, OnModuleDestroy {
  private readonly watches = new Map<string, Set<Watch>>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly platform: Platform) {}

  onModuleInit(): void {
    this.platform.bus.listen(subjects.notices, (notice) => this.hint(notice.conversation_id, notice));
    this.timer = setInterval(() => void this.recheck(), RECHECK_MS).unref();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
    for (const watches of this.watches.values()) for (const watch of watches) watch.close();
  }

  watch(conversationId: string): Watch {
    const watches = this.watches.get(conversationId) ?? new Set();
    const watch: Watch = new Watch(() => {
      if (watches.delete(watch) && watches.size === 0) this.watches.delete(conversationId);
    });
    this.watches.set(conversationId, watches.add(watch));
    return watch;
  }

  private hint(conversationId: string, hint: Hint): void {
    for (const watch of this.watches.get(conversationId) ?? []) watch.hint(hint);
  }

  private async recheck(): Promise<void> {
    if (this.watches.size === 0) return;
    // A database that is away is reported by readiness, and the next round tries again.
    const heads = await this.platform.log.read.heads([...this.watches.keys()]).catch(() => []);
    for (const { id, head } of heads) this.hint(id, { head });
  }
}
