import { setImmediate as nextTurn } from 'node:timers/promises';
import { CairnError } from '#engine/contracts';
import { sqlState } from '../database/database.js';
import type { Append } from './append.js';

interface Queued {
  append: Append;
  resolve: (won: boolean) => void;
  reject: (error: unknown) => void;
}

const MAX_BATCH = 256;

/** Appends that arrive while one commit is under way share the next. */
export class GroupCommit {
  private queue: Queued[] = [];
  private flushing = false;

  /** `store` commits all or nothing, and returns the ids of the conversations whose heads had not moved. */
  constructor(private readonly store: (appends: Append[]) => Promise<Set<string>>) {}

  add(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.queue.push({ append, resolve, reject });
      if (this.flushing) return;
      this.flushing = true;
      setImmediate(() => void this.flush());
    });
  }

  private async flush(): Promise<void> {
    while (this.queue.length > 0) {
      const batch = new Map<string, Queued>();
      this.queue = this.queue.filter((queued) => {
        // One statement cannot move a head twice.
        const waits = batch.size >= MAX_BATCH || batch.has(queued.append.after.id);
        if (!waits) batch.set(queued.append.after.id, queued);
        return waits;
      });
      await this.commit([...batch.values()]);
      // What that commit set off has its turn first, and so shares the next.
      if (this.queue.length > 0) await nextTurn();
    }
    this.flushing = false;
  }

  private async commit(batch: Queued[]): Promise<void> {
    try {
      const won = await this.store(batch.map(({ append }) => append));
      for (const { append, resolve } of batch) resolve(won.has(append.after.id));
    } catch (error) {
      // A refusal, bad data or a deadlock has certainly rolled back, and need not fail the rest of the batch.
      const rolledBack = error instanceof CairnError || /^(22|23|40|54)/.test(sqlState(error) ?? '');
      if (rolledBack && batch.length > 1) for (const queued of batch) await this.commit([queued]);
      else for (const { reject } of batch) reject(error);
    }
  }
}
