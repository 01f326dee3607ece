import type { z } from 'zod';
import { CairnError } from '#engine/contracts';

/** A list's `next_cursor`: the sort key of its last item, made opaque. */
export const encodePageCursor = (key: unknown): string =>
  Buffer.from(JSON.stringify(key)).toString('base64url');

export function decodePageCursor<T>(cursor: string | undefined, key: z.ZodType<T>): T | undefined {
  try {
    return cursor === undefined
      ? undefined
      : key.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new CairnError(
      'invalid_cursor',
      'That is not a cursor of this list. Send the last page\'s "next_cursor".',
    );
  }
}

/** Any time that Postgres and JavaScript can both hold. */
export const MAX_TIME_MS = 253_402_300_799_000;
