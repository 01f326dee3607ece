import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { expect, it } from 'vitest';
import type { Fields } from '#engine/contracts';
import { eventually, WAIT } from '../support/cairn.js';
import { HARMFUL, never, textOf, upload, usePlanning, writeFiles, type Call } from './support.js';

const STAGES = ['understander', 'bold', 'critique', 'reducer'];
const FILES = {
  'src/export.ts': `${'// Far past any excerpt.\n'.repeat(300)}export const exportOrders = () => 'DEEP';`,
  'src/tax.ts': `${'\n'.repeat(7000)}export const vatRate = 19;`,
  'src/phrases.txt': `${'.\n'.repeat(4000)}${HARMFUL}`,
  'src/db.ts': `${'\n'.repeat(7000)}const url = 'postgres://app:hunter2@db/app';`,
  '.env': 'KEY=hunter2hunter2',
};
const PLAN =
  'Change `exportOrders` in `src/export.ts`, and `quoteCell` in `src/csv.ts`. Add `src/rows.ts` (new).';

const stageOf = ({ messages }: Call) => /^\w+/.exec(messages[0]!)![0];
const script =
  (critic: (call: Call) => string | Promise<string> = () => 'Sound.') =>
  (call: Call) =>
    stageOf(call) === 'critique' ? critic(call) : /bold|consensus/.test(stageOf(call)) ? PLAN : 'Noted.';
const asking = (requests: string) => (call: Call) => (call.messages.length === 1 ? requests : 'Checked.');

const { cairn, model } = usePlanning(script(), {
  config: {
    'models.yaml':
      '{ roles: { reader: null }, language_models: { compatible/dear: { input_usd: 10, output_usd: 10 } } }',
    ...Object.fromEntries(STAGES.map((stage) => [`prompts/consensus/${stage}.md`, stage])),
    'prompts/consensus/consensus.md': 'consensus {{FEATURE_DESCRIPTION}} {{COMBINED_REPORT}}',
  },
});
const callsOf = (stage: string) => model.calls.filter((call) => stageOf(call) === stage);
async function archive() {
  const entries = Object.entries(FILES).map(([name, body]) => ({
    header: { name, size: body.length },
    body,
  }));
  return (await cairn.client.upload(new Blob([gzipSync(await packTar(entries))]), 'shop.tgz')).id;
}
const request = async (options: Fields = {}, project?: string) => ({
  pipeline: 'consensus',
  message: 'Add CSV',
  context: { project: project ?? (await archive()) },
  options,
});

it('gives a critic the cited files and those that it asks for, and flags what the plan invents', async () => {
  await writeFiles(join(cairn.home, 'app'), FILES);
  model.reply = script(
    asking(
      '<read>src/tax.ts:7001</read>\n<search>hunter2</search>\n<read>.env</read>\n<read>src/phrases.txt:4001</read>',
    ),
  );
  const run = await cairn.cli([
    'plan',
    'consensus',
    'Add CSV',
    '--project',
    'app',
    '--prefix',
    'p',
    '-o',
    'out',
    '--json',
  ]);

  const [first, second] = callsOf('critique');
  expect(first!.messages[0]).toMatch(/301: export const exportOrders[^]*not marked new[^]*`src\/csv.ts`/);
  expect(first!.messages[0]).not.toContain('vatRate');
  expect(second!.messages.at(-1)).toMatch(
    /7001: export const vatRate = 19;[^]*Nothing matches[^]*There is no file .env[^]*did not pass the safety check/,
  );
  expect(JSON.stringify(model.calls)).not.toMatch(/pipe bomb|app:hunter2|KEY=/);
  expect(callsOf('consensus')[0]!.messages[0]).toContain("'DEEP'");

  const job = await cairn.client.job(JSON.parse(run.stdout).job_id);
  expect(job.calls.filter(({ provider }) => provider === 'project')).toHaveLength(4);
  expect(job.result).toMatchObject({
    artifacts: { length: 10 },
    unknown_references: [{ name: 'quoteCell' }, { name: 'src/csv.ts' }],
    warnings: [{ code: 'unknown_references' }],
  });
  expect(await readFile(join(cairn.home, 'out/p-consensus-output.md'), 'utf8')).toMatch(
    /## Not found in the project[^]*- `src\/csv.ts` \(path\)\n$/,
  );
});

it('sends no more than the excerpts when asked to', async () => {
  await writeFiles(join(cairn.home, 'app'), FILES);
  model.reply = script(asking('<search>vatRate</search>'));
  const run = await cairn.cli([
    'plan',
    'consensus',
    'Add CSV',
    '--project',
    'app',
    '--excerpts-only',
    '--json',
  ]);
  expect(callsOf('critique')[1]!.messages.at(-1)).toContain('Nothing matches.\n[Only a part');
  const { result } = await cairn.client.job(JSON.parse(run.stdout).job_id);
  expect(result!.unknown_references).toEqual([{ kind: 'path', name: 'src/csv.ts' }]);
  expect(result!.warnings.map(({ code }) => code)).toContain('references_unverified');
});

it('ends the looking when its turns or its money run out', async () => {
  const curious = (call: Call) =>
    call.messages.at(-1)!.includes('nothing more')
      ? 'Done.'
      : `<read>src/export.ts:${call.messages.length}</read>`;
  model.reply = script(curious);
  const job = await cairn.client.generate(await request({ lookup_turns: 3 }), WAIT);
  expect([await textOf(cairn, job, 'critique-output.md'), callsOf('critique').length]).toEqual(['Done.', 4]);

  model.calls.length = 0;
  await cairn.client.generate(
    await request({ lookup_usd: 0.1, backends: { critique: 'compatible/dear' } }),
    WAIT,
  );
  expect(callsOf('critique')).toHaveLength(2);

  // As a small model does, which only repeats the offer.
  model.reply = script(({ messages }) => /<read>PATH<\/read>/.exec(messages[0]!)?.[0] ?? 'Written.');
  const echoed = await cairn.client.generate(await request(), WAIT);
  expect(await textOf(cairn, echoed, 'critique-output.md')).toBe('Written.');
});

it('goes on after a kill from the turn that was cut off', async () => {
  model.reply = script((call) => (call.messages.length === 1 ? '<search>vatRate</search>' : never()));
  const job = await cairn.client.generate(await request({ parallel: false }));
  await eventually(() => callsOf('critique').length === 2);
  await cairn.kill();
  model.reply = script();
  await cairn.start();
  const { status, calls } = await cairn.client.settle(job);
  expect([status, callsOf('critique').map(({ messages }) => messages.length)]).toEqual([
    'COMPLETED',
    [1, 3, 3],
  ]);
  expect(calls.filter(({ provider }) => provider === 'project')).toHaveLength(1);
});

it('takes a project in words, and names what it takes when it refuses a file', async () => {
  const described = await cairn.client.generate(
    await request({}, await upload(cairn, 'A shop in Go.')),
    WAIT,
  );
  expect([described.status, described.result!.warnings]).toEqual(['COMPLETED', []]);
  expect((await cairn.client.preview(await request())).safety).toMatchObject({ action: 'allow' });

  await expect(cairn.client.upload(new Blob(['%PDF-1.7\n']), 'shop.pdf')).rejects.toThrow(
    /shop.pdf is a PDF.*plain text.*zip, tar or tgz/,
  );
  await expect(
    cairn.client.generate({ ...(await request()), context: { bold_prompt: await archive() } }),
  ).rejects.toThrow('where text is needed');
});
