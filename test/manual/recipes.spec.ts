import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { FakeModelServer } from '#ai/providers/testing';
import { ROOT, useCairn } from '../support/cairn.js';
import { exampleIn, runShell } from '../support/manual.js';
import { writeFiles } from '../planning/support.js';

const PAGE = 'docs/recipes.md';
/** Each block that stands under a file's name. */
const files = Object.fromEntries(
  [...readFileSync(join(ROOT, PAGE), 'utf8').matchAll(/^`([\w/.]+)`\n\n```\w+\n(.*?)^```/gms)].map(
    ([, name, content]) => [name!, content!],
  ),
);

const model = new FakeModelServer(({ schema, messages }) =>
  schema
    ? { json: { team: 'billing', title: 'Charged twice' } }
    : `About ${/\w+day/.exec(messages[0]!)![0]}.`,
);
const received: string[] = [];
const server = createServer((request, response) => {
  void text(request).then((body) => {
    received.push([request.method, request.url, request.headers.authorization ?? '-', body].join(' '));
    response.end('{"id":7}');
  });
});
const cairn = useCairn(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`;
  const listed = {
    CAIRN_HTTP_HELPDESK_URL: url,
    CAIRN_HTTP_HELPDESK_SECRET: 'desk-secret',
    CAIRN_HTTP_SHOP_URL: url,
  };
  const config = Object.entries(files).flatMap(([name, yaml]) =>
    name.endsWith('.yaml') ? [[name.replace('config/', ''), yaml]] : [],
  );
  return { env: { ...(await model.start()).env(), ...listed }, config: Object.fromEntries(config) };
});
beforeEach(() => void (received.length = 0));
afterAll(() => Promise.all([model.stop(), once(server.close(), 'close')]));

/** Runs a block's commands, each on the job of the one before, and gives that job after each. */
async function follow(pipeline: string) {
  const jobs = [];
  for (const line of exampleIn(PAGE, `cairn plan ${pipeline}`).trim().split('\n')) {
    const command: string = line.replace('npx ', '').replace('JOB', jobs.at(-1)?.job_id);
    // A job that waits has an exit code of its own.
    jobs.push(JSON.parse(await runShell(cairn, `${command} --json </dev/null || [ $? = 3 ]`)));
  }
  return jobs;
}

it("passes the page's own check and tests", async () => {
  await writeFiles(cairn.home, files);
  await mkdir(join(cairn.home, 'node_modules'));
  await symlink(ROOT, join(cairn.home, 'node_modules/cairn'));
  const printed = await runShell(cairn, exampleIn(PAGE, 'node --test').replace('npx ', ''));
  expect(printed).toMatch(/^Valid: .*order, summaries, triage$[^]*pass 5$/m);
  expect([received, model.calls]).toEqual([[], []]);
});

it('points at a misspelt input and output', async () => {
  const yaml = files['config/pipelines/triage.yaml']!.replace('prompt:', 'promt:').replace(
    'object.team',
    'object.taem',
  );
  await writeFiles(cairn.home, { 'typo.yaml': yaml });
  const { code, stderr } = await cairn.cli(['pipelines', 'check', 'typo.yaml']);
  const documented = exampleIn('docs/testing.md', 'promt').replace(/^\$.*\n/, '');
  expect([code, stderr]).toEqual([2, documented.replaceAll('config/pipelines/triage', 'typo')]);
});

it('names a server that is not listed', async () => {
  const { code, stderr } = await cairn.cli(['pipelines', 'check'], { env: { CAIRN_HTTP_SHOP_URL: '' } });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^Not set here: CAIRN_HTTP_SHOP_URL\. /)]);
});

it('files a ticket once an operator approves', async () => {
  expect(await follow('triage')).toMatchObject([{ status: 'AWAITING_REVIEW' }, { result: { ticket: 7 } }]);
  expect(received).toEqual([
    'POST /api/tickets Bearer desk-secret {"team":"billing","title":"Charged twice","text":"I was charged twice for order 1042"}',
  ]);
});

it('summarises files', async () => {
  await writeFiles(cairn.home, {
    'monday.md': 'On Monday we met.',
    'tuesday.md': '\uFEFFOn Tuesday we built.\r\n',
  });
  expect(await follow('summaries')).toMatchObject([
    { result: { summaries: ['About Monday.', 'About Tuesday.'] } },
  ]);
  const { stdout } = await cairn.cli(['plan', 'summaries', 'Briefly.', '--context', 'documents=monday.md']);
  expect(stdout).toBe('summaries:\n  - About Monday.\nfailed: []\n');
  const stranger = { pipeline: 'summaries', message: 'Go', context: { documents: ['0'.repeat(32)] } };
  await expect(cairn.client.generate(stranger)).rejects.toMatchObject({ code: 'artifact_not_found' });
});

it('ships an order once it is paid', async () => {
  expect(await follow('order')).toMatchObject([{ status: 'AWAITING_SIGNAL' }, { result: { shipped: true } }]);
  expect(received).toEqual(['POST /api/orders/1042/shipment - {"receipt":"r-88"}']);
});
