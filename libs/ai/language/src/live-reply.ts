import { randomUUID } from 'node:crypto';
import { withoutReasoning } from '#ai/providers';
import { cleanText, type Delta } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';

/** Words are gathered this long, so that a fast model does not cost a message for each. */
const GATHER_MS = 50;
const MAX_PIECE_LENGTH = 16_000;

/** Passes one reply on as deltas. Joined, they are the reply as the step reads it. */
export class LiveReply {
  private readonly id = randomUUID().slice(-12);
  private written = '';
  private shownLength = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: Pick<StepContext, 'delta'>,
    private readonly source: Delta['source'],
  ) {}

  readonly add = (text: string): void => {
    this.written += text;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      // Held back: what may yet become a reasoning tag, and the first half of a character.
      if (!/^\s*<\w{0,9}$/.test(this.written)) this.show(this.written.replace(/[\uD800-\uDBFF]$/, ''));
    }, GATHER_MS);
  };

  /** Shows the rest of a reply that came to its end, which is all of one from a model that does not stream. */
  end(whole?: string): void {
    clearTimeout(this.timer);
    if (whole !== undefined) this.show(whole);
  }

  private show(written: string): void {
    const visible = withoutReasoning(cleanText(written));
    while (this.shownLength < visible.length) {
      const offset = this.shownLength;
      const text = visible.slice(offset, offset + MAX_PIECE_LENGTH).replace(/[\uD800-\uDBFF]$/, '');
      this.shownLength += text.length;
      this.context.delta({ source: this.source, reply_id: this.id, offset, text });
    }
  }
}

/** Deltas go out before any gate has read them. Where the pipeline gates its replies, a guest waits for that. */
export const mayStream = ({ guest }: StepContext): boolean =>
  !guest || guest.operator || !guest.isSpelledOut('safety.gate_replies');
