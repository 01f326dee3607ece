import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import {
  CairnError,
  conversationNotFound,
  formatCursor,
  hasEnded,
  LAST_FRAME,
  parseCursor,
  STREAM_START,
  subjects,
  type DeltaFrame,
  type Frame,
  type RecordedEvent,
  type StreamPosition,
  type StreamQuery,
} from '#engine/contracts';
import { Narrator } from '#engine/pipeline';
import { Platform } from '#engine/runtime';
import { Signer } from '../access/signer.js';
import type { Caller } from '../http/caller.js';
import { Watcher, type Watch } from './watcher.js';

const PAGE = 200;
/** A long list commits many times a second. Its reader gets the same frames in fewer reads. */
const LIST_REST_MS = 200;

export interface Following {
  /** Ends when it is closed, and throws `conversation_not_found` once the conversation is erased. */
  frames: AsyncIterable<Frame>;
  /** Where the reader has asked for deltas: hears them until the returned function is called. */
  hearDeltas?: (listener: (delta: DeltaFrame) => void) => () => void;
  close: () => void;
}

/** Turns a conversation's events into frames. A reader is only a cursor, so any gateway can serve it. */
@Injectable()
export class Feed {
  constructor(
    private readonly platform: Platform,
    private readonly watcher: Watcher,
    private readonly signer: Signer,
  ) {}

  async follow(
    caller: Caller,
    conversationId: string,
    { after: cursor, deltas }: StreamQuery,
  ): Promise<Following> {
    const after = cursor ? parseCursor(cursor) : STREAM_START;
    const watch = this.watcher.watch(conversationId);
    try {
      const head = await this.headOf(caller, conversationId);
      if (after.seq > head)
        throw new CairnError('invalid_cursor', 'That cursor belongs to another conversation.');
    } catch (error) {
      watch.close();
      throw error;
    }
    const hearDeltas: Following['hearDeltas'] = (listener) => {
      const subscription = this.platform.bus.listen(subjects.deltas(conversationId), listener);
      return () => void subscription.drain();
    };
    return {
      frames: this.live(caller, conversationId, after, watch),
      hearDeltas: deltas ? hearDeltas : undefined,
      close: () => watch.close(),
    };
  }

  async headOf({ owner, operator }: Caller, conversationId: string): Promise<number> {
    const [found] = await this.platform.log.read.heads([conversationId]);
    if (!found || found.erased || (found.owner !== owner && !operator))
      throw conversationNotFound(conversationId);
    return found.head;
  }

  /** The frames of events that hold each of their jobs from its start. */
  async framesOf(events: readonly RecordedEvent[]): Promise<Frame[]> {
    const narrators = new Map<string, Narrator>();
    const frames: Frame[] = [];
    for (const recorded of events) frames.push(...(await this.tell(recorded, narrators)));
    return frames;
  }

  private async *live(caller: Caller, id: string, after: StreamPosition, watch: Watch): AsyncIterable<Frame> {
    const narrators = new Map<string, Narrator>();
    const cursor = formatCursor(after);
    let seq = after.frame === LAST_FRAME ? after.seq : after.seq - 1;
    try {
      for (let woken = false; ; woken = true) {
        const events = await this.platform.log.read.eventsAfter(id, seq, PAGE);
        // A head that moved with no event behind it is a tombstone.
        if (woken && events.length === 0) await this.headOf(caller, id);
        for (const recorded of events) {
          const frames = await this.tell(recorded, narrators);
          for (const frame of frames.filter((told) => told.cursor > cursor)) {
            yield frame.type === 'result'
              ? { ...frame, result: this.signer.result(caller, frame.result) }
              : frame;
          }
          if (frames.some((frame) => frame.type === 'status' && hasEnded(frame.status)))
            narrators.delete(recorded.jobId);
          seq = recorded.seq;
        }
        if (events.length === PAGE) continue;
        if (events.some(({ event }) => event.type === 'ItemEnded')) await sleep(LIST_REST_MS);
        if (!(await watch.beyond(seq))) return;
      }
    } finally {
      watch.close();
    }
  }

  private async tell(recorded: RecordedEvent, narrators: Map<string, Narrator>): Promise<Frame[]> {
    const known = narrators.get(recorded.jobId);
    if (known) return known.tell(recorded);

    // A reader who joins in mid-job has not seen its start, but the narrator has to.
    const { read, definitions } = this.platform.log;
    const all = recorded.event.type === 'JobStarted' ? [recorded] : await read.eventsOfJobs([recorded.jobId]);
    const start = all[0]?.event;
    if (start?.type !== 'JobStarted') throw conversationNotFound(recorded.conversationId);
    const narrator = new Narrator(await definitions.get(start.definition));
    for (const earlier of all) if (earlier.seq < recorded.seq) narrator.tell(earlier);
    narrators.set(recorded.jobId, narrator);
    return narrator.tell(recorded);
  }
}
