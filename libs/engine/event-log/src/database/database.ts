import { DataSource, MigrationExecutor, QueryFailedError, type EntityManager } from 'typeorm';
import { CairnError, isFields, messageOf } from '#engine/contracts';
import type { Embedded } from './embedded.js';
import { definitionEntity, keyEntity } from './entities.js';
import { AddBucket1798000000500 } from './migrations/add-bucket.js';
import { CreateAccess1798000000001 } from './migrations/create-access.js';
import { CreateLog1798000000000 } from './migrations/create-log.js';
import { CreateUptime1798000002000 } from './migrations/create-uptime.js';

export type DatabaseLocation = { url: string } | { dataDir: string };

/** The pool, or one transaction. Inside a transaction use its own, or the embedded database deadlocks. */
export type Sql = EntityManager;

/** An arbitrary number that names the advisory lock under which the schema changes. */
const SCHEMA_LOCK = 4680;

/** Postgres, or PGlite in the data folder, behind one interface. */
export class Database {
  private constructor(
    private readonly source: DataSource,
    private readonly embedded: Embedded | undefined,
  ) {}

  static async open(location: DatabaseLocation): Promise<Database> {
    const embedded =
      'dataDir' in location
        ? await (await import('./embedded.js')).openEmbedded(location.dataDir)
        : undefined;
    const source = new DataSource({
      type: 'postgres',
      ...('url' in location ? { url: location.url } : { driver: embedded?.driver }),
      applicationName: 'cairn',
      connectTimeoutMS: 10_000,
      installExtensions: false,
      // A frozen process must not hold a conversation's lock for ever.
      extra: { idle_in_transaction_session_timeout: 10_000, keepAlive: true },
      // The pool replaces an idle connection that breaks, and the next query reports a lasting outage.
      poolErrorHandler: () => undefined,
      entities: [definitionEntity, keyEntity],
      migrations: [
        CreateLog1798000000000,
        CreateAccess1798000000001,
        AddBucket1798000000500,
        CreateUptime1798000002000,
      ],
    });
    const database = new Database(source, embedded);
    try {
      await source.initialize();
      await database.migrate();
    } catch (error) {
      await database.close();
      throw unreachable(error);
    }
    return database;
  }

  get sql(): Sql {
    return this.source.manager;
  }

  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.source.transaction(work);
  }

  /** Runs work on the schema in a transaction, while no other replica does. */
  changeSchema<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.transaction(async (sql) => {
      await sql.query(`SELECT pg_advisory_xact_lock(${SCHEMA_LOCK})`);
      await sql.query('SET LOCAL idle_in_transaction_session_timeout = 0');
      return work(sql);
    });
  }

  async close(): Promise<void> {
    if (this.source.isInitialized) await this.source.destroy();
    await this.embedded?.close();
  }

  private async migrate(): Promise<void> {
    await this.changeSchema(({ queryRunner }) =>
      new MigrationExecutor(this.source, queryRunner).executePendingMigrations(),
    );
  }
}

/** A statement that each connection plans once. TypeORM has no word for that, so it goes to the driver's own. */
export async function queryPrepared<Row>(
  sql: Sql,
  name: string,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const runner = sql.queryRunner ?? sql.dataSource.createQueryRunner();
  try {
    const client = (await runner.connect()) as { query(statement: object): Promise<{ rows: Row[] }> };
    return (await client.query({ name, text, values })).rows;
  } finally {
    if (runner !== sql.queryRunner) await runner.release();
  }
}

/** Postgres's five-character error code, when the server itself refused a statement. */
export function sqlState(error: unknown): string | undefined {
  const cause: unknown = error instanceof QueryFailedError ? error.driverError : error;
  return isFields(cause) && typeof cause.code === 'string' && /^\d[\dA-Z]{4}$/.test(cause.code)
    ? cause.code
    : undefined;
}

export function unreachable(error: unknown): CairnError {
  // A wrong password, database name or certificate will not mend itself. A server that is starting, or not yet there, may.
  const state = sqlState(error);
  const isTlsFault = /certificate|\bSSL\b/i.test(messageOf(error));
  const mayMend = state === undefined ? !isTlsFault : /^(57|53|08)/.test(state);
  const code = mayMend ? 'database_unreachable' : 'database_refused';
  const setting = isTlsFault ? 'CAIRN_DATABASE_TLS and CAIRN_DATABASE_CA_FILE' : 'CAIRN_DATABASE_URL';
  return new CairnError(code, `Postgres cannot be used: ${messageOf(error)}. Check ${setting}.`, {
    cause: error,
  });
}
