import type { Span } from '@opentelemetry/api';
import type { Fields, ReportedCheckpoint, Severity } from '#engine/contracts';
import { checkpointAttributes } from '../telemetry/conventions.js';

/** A quick step's checkpoints ride back with its result. Only those that wait this long cost a commit. */
const FLUSH_AFTER_MS = 400;
const MAX_CHECKPOINTS = 1000;

export interface Unsent {
  checkpoints: ReportedCheckpoint[];
  offset: number;
}

export class CheckpointBuffer {
  private readonly all: ReportedCheckpoint[] = [];
  private sent = 0;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;
  private span: Span | undefined;

  /** Without `send`, everything waits for {@link close}. */
  constructor(private readonly send?: (unsent: Unsent) => Promise<unknown>) {}

  /** Makes each checkpoint from now on an event of the span as well. */
  copyTo(span: Span): void {
    if (span.isRecording()) this.span = span;
  }

  record(event: string, data: Fields = {}, severity: Severity = 'info'): void {
    if (this.span?.isRecording()) this.span.addEvent(event, checkpointAttributes(data));
    this.add({ event, at: Date.now(), data, ...(severity === 'info' ? {} : { severity }) });
  }

  add(checkpoint: ReportedCheckpoint): void {
    if (this.closed || this.all.length >= MAX_CHECKPOINTS) return;
    this.all.push(checkpoint);
    this.scheduleFlush();
  }

  /** Sends what is waiting now. If that fails, it goes with the next report. */
  async flush(): Promise<void> {
    const unsent = this.unsent();
    if (!this.send || this.closed || unsent.checkpoints.length === 0) return;
    try {
      await this.send(unsent);
      this.sent = Math.max(this.sent, unsent.offset + unsent.checkpoints.length);
    } catch {
      // Still unsent.
    }
  }

  /** Hands over what has not been sent, and takes no more. */
  close(): Unsent {
    this.closed = true;
    clearTimeout(this.timer);
    return this.unsent();
  }

  private unsent(): Unsent {
    return { checkpoints: this.all.slice(this.sent), offset: this.sent };
  }

  private scheduleFlush(): void {
    if (!this.send) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.flush();
    }, FLUSH_AFTER_MS);
  }
}
