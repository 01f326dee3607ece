import { Database, type DatabaseLocation } from './database/database.js';
import { LogWriter, type Append } from './log/append.js';
import { erase } from './log/erase.js';
import { LogReader } from './log/read.js';
import { JobIndex } from './projections/job-index.js';
import { rebuild, rebuildIfIncomplete, type RebuildReport } from './projections/rebuild.js';
import { ArtifactStore } from './stores/artifacts.js';
import { DefinitionStore } from './stores/definitions.js';
import { LeaseStore } from './stores/leases.js';

/** Everything that Cairn keeps. Only the planner appends. */
export class EventLog {
  readonly read: LogReader;
  readonly index: JobIndex;
  readonly artifacts: ArtifactStore;
  readonly definitions: DefinitionStore;
  readonly leases: LeaseStore;
  private readonly writer: LogWriter;

  private constructor(readonly database: Database) {
    this.read = new LogReader(database);
    this.index = new JobIndex(database);
    this.artifacts = new ArtifactStore(database);
    this.definitions = new DefinitionStore(database);
    this.leases = new LeaseStore(database);
    this.writer = new LogWriter(database);
  }

  /** Migrates the schema, and rebuilds the projections if any is missing. */
  static async open(location: DatabaseLocation): Promise<EventLog> {
    const database = await Database.open(location);
    try {
      await rebuildIfIncomplete(database);
    } catch (error) {
      await database.close();
      throw error;
    }
    return new EventLog(database);
  }

  append(append: Append): Promise<boolean> {
    return this.writer.append(append);
  }

  erase(conversationId: string): Promise<void> {
    return erase(this.database, conversationId);
  }

  rebuild(): Promise<RebuildReport> {
    return rebuild(this.database);
  }

  async ping(): Promise<void> {
    await this.database.sql.query('SELECT 1');
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
