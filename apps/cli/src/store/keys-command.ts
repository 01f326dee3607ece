import type { Command } from 'commander';
import type { CairnClient } from '#client';
import { CairnError, keyRequest, parseOrThrow } from '#engine/contracts';
import { withClient } from '../connection/connect.js';
import { print, printJson, printTable, tell } from '../terminal/output.js';

type Keys = CairnClient['keys'];

/** Straight to the database, since the first key has to come from somewhere. Failing that, through the server. */
async function withKeys<T>(work: (keys: Keys) => Promise<T>): Promise<T> {
  const throughServer = (): Promise<T> => withClient((client) => work(client.keys));
  if (process.env.CAIRN_URL) return throughServer();
  const { openLog, readSettings } = await import('#engine/runtime');
  const log = await openLog(readSettings(process.env)).catch((error: unknown) => {
    if (!(error instanceof CairnError && error.code === 'data_dir_in_use')) throw error;
  });
  return log ? work(log.keys).finally(() => log.close()) : throughServer();
}

export function addKeysCommand(program: Command): void {
  const keys = program.command('keys').description('create, list and revoke API keys');
  const command = (name: string, description: string): Command =>
    keys.command(name).description(description).option('--json', 'print JSON');

  command('create <name>', 'make a key; keys of one name own the same work')
    .option(
      '--scopes <list>',
      "operator (everyone's jobs, reviews, keys) and delegate (acts for its own users)",
    )
    .action(async (name: string, { scopes = '', json }: { scopes?: string; json?: true }) => {
      const request = parseOrThrow(
        keyRequest,
        { name, scopes: scopes.split(/[\s,]+/).filter(Boolean) },
        'invalid_request',
        'The key',
      );
      const made = await withKeys((store) => store.create(request));
      if (json) return printJson(made);
      print(made.key);
      tell(`That is the key ${made.id}. Keep it now: only its hash is stored.`, 'dim');
    });

  command('list', 'list keys').action(async ({ json }: { json?: true }) => {
    const items = await withKeys((store) => store.list());
    const rows = items.map(({ id, name, scopes, created_at, revoked_at }) => [
      id,
      name,
      scopes.join(),
      created_at,
      revoked_at ?? '',
    ]);
    if (json) printJson({ items });
    else printTable(['ID', 'NAME', 'SCOPES', 'CREATED', 'REVOKED'], rows);
  });

  command('revoke <id>', 'end a key, and the tokens and links made with it').action(
    async (id: string, { json }: { json?: true }) => {
      const revoked = await withKeys((store) => store.revoke(id));
      if (json) printJson(revoked);
      else print(`Revoked the key ${revoked.id} of ${revoked.name}.`);
    },
  );
}
