import { setImmediate as nextTurn } from 'node:timers/promises';
import { cleanJson } from '#engine/contracts';
import { queryPrepared, type Database } from './database.js';

type Found<Row> = Row & { lookup: number };

/** A query that every request makes. Those made in one turn of the event loop share a round trip. */
export class SharedLookup<Key extends string[], Row> {
  private readonly statement: string;
  private pending: { keys: Key[]; rows: Promise<Found<Row>[]> } | undefined;

  /** `select` reads its key's parts as `wanted.key->>0`, `wanted.key->>1` and so on. */
  constructor(
    private readonly database: Database,
    private readonly name: string,
    select: string,
  ) {
    // The offset keeps Postgres from planning a join, for which it would scan a table that is still small.
    this.statement = `SELECT wanted.lookup::integer, found.*
      FROM json_array_elements($1::json) WITH ORDINALITY AS wanted (key, lookup), LATERAL (${select} OFFSET 0) found`;
  }

  async find(...key: Key): Promise<Row[]> {
    this.pending ??= { keys: [], rows: nextTurn().then(() => this.send()) };
    const { keys, rows } = this.pending;
    const own = keys.push(key);
    return (await rows).filter(({ lookup }) => lookup === own);
  }

  private send(): Promise<Found<Row>[]> {
    // Text that Postgres refuses would fail everyone's lookup.
    const keys = JSON.stringify(cleanJson(this.pending?.keys));
    this.pending = undefined;
    return queryPrepared(this.database.sql, this.name, this.statement, [keys]);
  }
}
