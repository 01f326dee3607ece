import type { Sql } from '../database/database.js';

export interface Column {
  name: string;
  type: string;
  /** The sequence that numbers it, if one does. */
  sequence: string | null;
}

export interface Table {
  name: string;
  columns: Column[];
}

/** The list of migrations goes in the header, and the projections are made again from the events. */
const NOT_COPIED = ['migrations', 'jobs', 'idempotency_keys'];

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/**
 * Every table that holds lasting data, each after those that it refers to. The database itself is asked,
 * so a new migration needs no change here.
 */
export async function lastingTables(sql: Sql): Promise<Table[]> {
  const found = await sql.query<(Table & { parents: string[] })[]>(
    `SELECT t.relname::text AS name,
       (SELECT json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod),
                          'sequence', pg_get_serial_sequence(t.oid::regclass::text, attname)) ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns,
       (SELECT coalesce(json_agg(parent.relname), '[]') FROM pg_constraint JOIN pg_class parent ON parent.oid = confrelid
        WHERE conrelid = t.oid AND contype = 'f') AS parents
     FROM pg_class t JOIN pg_namespace n ON n.oid = t.relnamespace
     WHERE n.nspname = current_schema() AND t.relkind = 'r' AND t.relpersistence = 'p' AND t.relname <> ALL($1::text[])
       -- Managed servers put their extensions' tables here too.
       AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = t.oid AND deptype = 'e')
     ORDER BY 1`,
    [NOT_COPIED],
  );
  const seen = new Set<string>();
  const withParents = ({ name, columns, parents }: (typeof found)[number]): Table[] => {
    if (seen.has(name)) return [];
    seen.add(name);
    return [...found.filter((other) => parents.includes(other.name)).flatMap(withParents), { name, columns }];
  };
  return found.flatMap(withParents);
}

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  const rows = await sql.query<{ name: string }[]>('SELECT name FROM migrations ORDER BY id');
  return rows.map(({ name }) => name);
}
