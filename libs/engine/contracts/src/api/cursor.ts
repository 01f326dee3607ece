import { CairnError } from '../common/errors.js';

/** A place in a conversation's stream: one frame of one event. */
export interface StreamPosition {
  seq: number;
  frame: number;
}

/** Stands after every frame of its event, which is where a snapshot of a job stands. */
export const LAST_FRAME = 9999;

export const STREAM_START: StreamPosition = { seq: 0, frame: LAST_FRAME };

/** Fixed width, so that of two cursors in a conversation the later one also sorts later as a string. */
export function formatCursor({ seq, frame }: StreamPosition): string {
  return `${String(seq).padStart(9, '0')}-${String(frame).padStart(4, '0')}`;
}

export function parseCursor(cursor: string): StreamPosition {
  const match = /^(\d{9})-(\d{4})$/.exec(cursor);
  if (!match) {
    throw new CairnError(
      'invalid_cursor',
      'That is not a cursor. Send one from a frame or a job, or none at all.',
    );
  }
  return { seq: Number(match[1]), frame: Number(match[2]) };
}
