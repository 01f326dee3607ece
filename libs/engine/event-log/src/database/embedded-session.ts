import { EventEmitter } from 'node:events';
import { parse, protocol, type messages, type PGlite } from '@electric-sql/pglite';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';

const { serialize } = protocol;
const KEPT_STATEMENTS = 200;

interface Prepared {
  name: string;
  parameterTypes: number[];
}

/**
 * What TypeORM uses of a `pg` connection. PGlite's own `query` enters Postgres six times, and plans its statement
 * anew, which is most of the time of a small one. Here a statement is prepared once, and then takes one entry.
 */
class Session extends EventEmitter {
  private readonly unclosed: string[] = [];
  private readonly statements = new LRUCache<string, Prepared>({
    max: KEPT_STATEMENTS,
    dispose: ({ name }) => void this.unclosed.push(name),
  });
  private preparedCount = 0;

  constructor(private readonly pglite: PGlite) {
    super();
  }

  async query(
    statement: string | { text: string; values?: unknown[] },
    parameters: unknown[] = [],
  ): Promise<{ rows: unknown[]; rowCount: number | undefined; command: string | undefined }> {
    const { text, values = parameters } = typeof statement === 'string' ? { text: statement } : statement;
    const answer = await (values.length > 0 ? this.run(text, values) : this.send(serialize.query(text)));
    const [result] = parse.parseResults(answer, this.pglite.parsers);
    return {
      rows: result?.rows ?? [],
      rowCount: result?.affectedRows,
      command: /^\s*(\w+)/.exec(text)?.[1]?.toUpperCase(),
    };
  }

  private async run(text: string, values: unknown[]): Promise<messages.BackendMessage[]> {
    const { name, parameterTypes } = this.statements.get(text) ?? (await this.prepare(text));
    const written = values.map((value, at) =>
      value === null || value === undefined
        ? null
        : (this.pglite.serializers[parameterTypes[at] ?? 0] ?? String)(value),
    );
    return this.send(
      serialize.bind({ statement: name, values: written }),
      serialize.describe({ type: 'P' }),
      serialize.execute({}),
      serialize.sync(),
    );
  }

  private async prepare(text: string): Promise<Prepared> {
    const name = `statement ${++this.preparedCount}`;
    const answer = await this.send(
      ...this.unclosed.splice(0).map((old) => serialize.close({ type: 'S', name: old })),
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
      serialize.sync(),
    );
    const prepared = { name, parameterTypes: parse.parseDescribeStatementResults(answer) };
    this.statements.set(text, prepared);
    return prepared;
  }

  /** The data folder is written to directly, so there is nothing to sync. */
  private send(...packets: Uint8Array[]): Promise<messages.BackendMessage[]> {
    return this.pglite.runExclusive(() =>
      this.pglite.execProtocolStream(Buffer.concat(packets), { syncToFs: false }),
    );
  }
}

/** Stands in for the `pg` module. Handing the one session to one user at a time keeps transactions apart. */
export function poolOfOne(pglite: PGlite): object {
  const turn = pLimit(1);
  const session = new Session(pglite);
  class Pool extends EventEmitter {
    connect(use: (error: null, connection: Session, release: () => void) => void): void {
      void turn(() => new Promise<void>((release) => use(null, session, () => release())));
    }
    end(done: () => void): void {
      void turn(done);
    }
  }
  return { Pool };
}
