import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport, type CallToolResult } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import sharp from 'sharp';
import { afterEach, beforeAll, expect, it } from 'vitest';
import { CairnClient } from '#client';
import { writeFiles } from '../planning/support.js';
import { CLI, useCairn } from '../support/cairn.js';

const PIPELINES = `
pipelines:
  outline:
    description: Plans with no model.
    uses: [models.yaml, safety.yaml]
    context: { project: { type: string, format: artifact } }
    methods:
      only:
        steps:
          - { id: scope, ask: [{ field: "'scope'", content: "'How much?'", options: [{ value: "'all'", label: "'All of it'" }] }] }
          - { id: think, description: Think it over, wait: { timeout: 1s } }
          - { id: write, description: Write it down, wait: { timeout: 1s } }
          - id: check
            confirm:
              message: "'Good?'"
              result: { scope: 'steps.scope.answers[0].answer', project: input.context.?project.orValue(null) }`;

const cairn = useCairn({ env: { CAIRN_AUTH: 'required' }, config: { 'pipelines/outline.yaml': PIPELINES } });
let key = '';
let api: CairnClient;
beforeAll(async () => {
  key = (await cairn.cli(['keys', 'create', 'dev', '--scopes', 'delegate'])).stdout.trim();
  api = new CairnClient({ url: cairn.url, apiKey: key });
});

const clients: Client[] = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

const overHttp = (credential = key) =>
  new StreamableHTTPClientTransport(new URL(`${cairn.url}/mcp`), {
    requestInit: { headers: { authorization: `Bearer ${credential}` } },
  });
const overStdio = () =>
  new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp'],
    env: { CAIRN_URL: cairn.url, CAIRN_API_KEY: key },
  });

/** With `answers`, a client that shows forms to a person who gives these in turn. */
async function connect(
  transport: ReturnType<typeof overHttp | typeof overStdio>,
  modern = false,
  answers?: (string | boolean)[],
) {
  const client = new Client(
    { name: 'test', version: '1' },
    {
      capabilities: answers && { elicitation: { form: {} } },
      versionNegotiation: modern ? { mode: 'auto' } : undefined,
    },
  );
  const asked: string[] = [];
  if (answers) {
    client.setRequestHandler('elicitation/create', ({ params }) => {
      const answer = answers[asked.push(params.message) - 1];
      return answer === undefined ? { action: 'decline' } : { action: 'accept', content: { answer } };
    });
  }
  await client.connect(transport);
  clients.push(client);
  const progress: (string | undefined)[] = [];
  const call = async (name: string, args: Record<string, unknown>) =>
    read(
      await client.callTool(
        { name, arguments: args },
        { onprogress: ({ message }) => progress.push(message) },
      ),
    );
  return { client, call, asked, progress };
}

const read = ({ content, isError, _meta }: CallToolResult) => ({
  ...(_meta?.['cairn/job'] as { job_id: string; status: string }),
  content,
  isError,
  text: content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n'),
});

it('makes a design, shows it as a picture, and saves its print files', async () => {
  const { client, call } = await connect(overStdio());
  const { job_id, status, content } = await call('image', {
    message: 'a fox sticker that says "Stay Wild"',
    mode: 'auto',
    wait_seconds: 100,
  });
  expect(status).toBe('AWAITING_CONFIRMATION');
  const picture = content.find((block) => block.type === 'image')!;
  expect((await sharp(Buffer.from(picture.data, 'base64')).metadata()).width).toBeGreaterThan(500);

  const done = await call('job_confirm', { job_id, wait_seconds: 100 });
  const pdf = done.content.find((block) => block.type === 'resource_link' && block.name === 'print.pdf') as {
    uri: string;
  };
  const [file] = (await client.readResource({ uri: pdf.uri })).contents as { blob: string }[];
  expect(Buffer.from(file!.blob, 'base64').subarray(0, 5).toString()).toBe('%PDF-');
  const directory = join(cairn.home, 'out');
  await call('job_save', { job_id, directory });
  expect(await readdir(directory)).toContain('print.png');
  expect(await call('job_save', { job_id, directory: 'out' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('relative'),
  });

  // A batch's archive keeps its name, however often it is saved, and an outdated one makes way.
  const rows = (await api.upload(new Blob(['message\na fox sticker\n']), 'rows.csv')).id;
  const batch = await api.settle(
    await api.generate({ pipeline: 'batch', message: 'Stickers', context: { rows } }),
  );
  await api.settle(await api.confirm(batch));
  await writeFile(join(directory, 'print-files.zip'), 'outdated');
  await call('job_save', { job_id: batch.job_id, directory });
  await call('job_save', { job_id: batch.job_id, directory });
  expect((await readdir(directory)).filter((name) => name.endsWith('.zip'))).toEqual([
    'print-files.old-1.zip',
    'print-files.zip',
  ]);
});

it.each([
  ['standard input', overStdio, false],
  ['HTTP', overHttp, true],
])('puts a question and an approval to the person over %s', async (_name, transport, modern) => {
  const { call, asked, progress } = await connect(transport(), modern, ['1', false, true]);
  const { job_id, text } = await call('outline', { message: 'Add CSV export' });
  expect(text).toContain('"scope":"all"');
  expect(progress).toContainEqual(expect.stringContaining('Write it down'));
  expect((await call('job_confirm', { job_id })).status).toBe('AWAITING_CONFIRMATION');
  expect((await call('job_confirm', { job_id })).status).toBe('COMPLETED');
  const approval = 'Approve the result of “Add CSV export”?';
  expect(asked).toEqual(['How much?\n1. All of it', approval, approval]);
  expect((await api.jobs({ limit: 200 })).items.filter(({ questions }) => questions.length > 0)).toEqual([]);
});

it("takes a research plan through its questions to the plan's text", async () => {
  const { call, asked } = await connect(overHttp(), true, ['1', '1', '1', '1']);
  const { status, text } = await call('research', { message: 'batteries', mode: 'plan' });
  expect([status, asked.length > 0]).toEqual(['COMPLETED', true]);
  expect(text).toMatch(/^# Research plan[^]*Scope: A broad overview/m);
});

it('hands the question to a client without forms, and lets another take the job up', async () => {
  const first = await connect(overHttp());
  const { job_id, text } = await first.call('outline', { message: 'Later' });
  expect(text).toContain('Question: How much?');
  expect((await first.call('job_reply', { job_id, message: 'half', wait_seconds: 0 })).text).toContain(
    'Call job_status',
  );
  const second = await connect(overHttp());
  expect((await second.call('job_list', {})).text).toContain(job_id);
  expect((await second.call('job_status', { job_id })).text).toContain('"scope":"half"');
});

it('sends a folder as a project, without its secrets', async () => {
  const project = join(cairn.home, 'project');
  await writeFiles(project, { 'README.md': 'A shop', '.env': 'PASSWORD=hunter2hunter2' });
  const { call } = await connect(overStdio(), false, ['1']);
  const { job_id } = await call('outline', { message: 'Read it', files: { project } });
  const snapshot = Buffer.from(
    await api.download(String((await api.job(job_id)).result?.project)),
  ).toString();
  expect([snapshot.includes('A shop'), snapshot.includes('hunter2')]).toEqual([true, false]);
});

it('keeps to the rules of access, and says which pipelines lack a model', async () => {
  await expect(connect(overHttp('cairn_wrong'))).rejects.toThrow(/401|Unauthorized|unauthenticated/);
  const mine = await (await connect(overHttp())).call('outline', { message: 'Mine' });
  const ada = new CairnClient({ url: cairn.url, apiKey: key, user: 'ada' });
  const { client, call } = await connect(
    overHttp((await ada.token(600, { pipelines: ['consensus', 'outline'] })).token),
  );
  const { tools } = await client.listTools();
  expect(
    tools
      .map(({ name }) => name)
      .filter((name) => !name.startsWith('job_') || name === 'job_save')
      .sort(),
  ).toEqual(['consensus', 'outline']);
  expect(tools.find(({ name }) => name === 'consensus')?.description).toContain('Set CAIRN_LLM');
  expect(tools.find(({ name }) => name === 'consensus')?.inputSchema.properties).toHaveProperty(
    'options.properties.backends',
  );
  expect(tools.find(({ name }) => name === 'outline')?.description).toBe('Plans with no model.');
  for (const [tool, args, refusal] of [
    ['job_status', { job_id: mine.job_id }, 'There is no job'],
    ['outline', { message: 'a', options: { budget_usd: 1000 } }, 'may be at most'],
    ['outline', { message: 'a', files: { project: cairn.home } }, 'files'],
    ['outline', { message: 'a', options: { auto_confirm: true } }, 'the person’s to give'],
    ['outline', { message: 'a', options: { sead: 1 } }, 'sead'],
  ] as const)
    expect(await call(tool, args)).toMatchObject({ isError: true, text: expect.stringContaining(refusal) });
});
