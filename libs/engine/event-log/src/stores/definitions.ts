import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { definition, type Definition } from '#engine/pipeline';
import type { Database } from '../database/database.js';
import { definitionEntity } from '../database/entities.js';

/** Pipelines with their prompts and model tables, stored once under their hash. */
export class DefinitionStore {
  private readonly cache = new LRUCache<string, Definition>({
    max: 100,
    ignoreFetchAbort: true,
    fetchMethod: async (hash) => {
      const { body } = await this.database.sql.findOneByOrFail(definitionEntity, { hash });
      return definition.parse(body);
    },
  });

  constructor(private readonly database: Database) {}

  async pin(body: Definition): Promise<string> {
    const hash = createHash('sha256').update(JSON.stringify(body)).digest('hex').slice(0, 16);
    await this.database.sql
      .createQueryBuilder()
      .insert()
      .into(definitionEntity)
      .values({ hash, body })
      .orIgnore()
      .execute();
    return hash;
  }

  /** Every one that was ever pinned, by hash. */
  async all(): Promise<Map<string, Definition>> {
    const rows = await this.database.sql.find(definitionEntity, { select: { hash: true } });
    return new Map(await Promise.all(rows.map(async ({ hash }) => [hash, await this.get(hash)] as const)));
  }

  get(hash: string): Promise<Definition> {
    // Every decision and every step asks, and `get` takes a fraction of a fetch's time.
    const known = this.cache.get(hash);
    return known ? Promise.resolve(known) : this.cache.forceFetch(hash);
  }
}
