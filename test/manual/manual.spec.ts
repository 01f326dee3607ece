import { readdirSync, readFileSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { jobEvent } from '#engine/contracts';
import { prepareCairn, ROOT, useCairn, WAIT } from '../support/cairn.js';
import { exampleIn, runModule, runShell } from '../support/manual.js';
import { createDatabase } from '../support/servers.js';

describe("the manual's examples", () => {
  const cairn = useCairn({
    config: {
      'safety.yaml': exampleIn('docs/safety.md', 'blocked_terms'),
      'catalog.yaml': exampleIn('docs/understanding.md', 'characters:'),
    },
  });

  it('make a design with curl', async () => {
    const job = JSON.parse(await runShell(cairn, exampleIn('docs/api.md', 'curl')));
    expect(job).toMatchObject({ status: 'AWAITING_CONFIRMATION', result: { approved: true } });
  });

  it('make a print file with the client library', async () => {
    await runModule(cairn, exampleIn('docs/api.md', 'CairnClient'));
    expect(await sharp(join(cairn.home, 'mug.png')).metadata()).toMatchObject({
      width: 2700,
      height: 1050,
      density: 300,
    });
  });

  it("make a picture with OpenAI's client", async () => {
    const example = exampleIn('docs/api.md', 'new OpenAI');
    const imports = example.includes('import OpenAI') ? '' : "import OpenAI from 'openai';\n";
    const printed = await runModule(cairn, `${imports}${example}console.log(data[0].b64_json);`);
    expect(await sharp(Buffer.from(printed, 'base64')).metadata()).toMatchObject({
      width: 1024,
      height: 1024,
    });
  });

  it("set an operator's terms and characters", async () => {
    const job = await cairn.client.generate({ message: 'a retro rival brand mug', mode: 'auto' }, WAIT);
    expect(job.status).toBe('BLOCKED');
    const characters = JSON.stringify(await cairn.client.catalog());
    expect([characters.includes('Otto the otter'), characters.includes('bramble')]).toEqual([true, false]);
  });

  it('search the checkpoints', async () => {
    await cairn.client.generate({ message: 'make me something' }, WAIT);
    expect(await runShell(cairn, exampleIn('docs/observability.md', 'cairn logs'))).toContain('pali.');
  });

  it('make, list and revoke a key', async () => {
    const { id } = await cairn.client.keys.create({ name: 'old', scopes: [] });
    await runShell(cairn, exampleIn('docs/access.md', 'keys create').replace('KEY_ID', id));
    expect(await cairn.client.keys.list()).toMatchObject([
      { id, revoked_at: expect.any(String) },
      { name: 'shop', scopes: ['delegate'], revoked_at: null },
    ]);
  });
});

it("runs the README's first command, and moves what it stored to Postgres as the operations page says", async () => {
  const cairn = await prepareCairn({ layout: 'embedded' });
  const [first = ''] = exampleIn('README.md', 'npm start -- generate').split('\n');
  const written = await runShell(cairn, first.replace('npm start --', 'cairn'));
  for (const name of ['design.png', 'design.svg', 'print.png']) expect(written).toContain(name);

  const url = await createDatabase();
  await runShell(cairn, exampleIn('docs/operations.md', 'cairn export').replace('postgres://…', `'${url}'`));
  const listed = await cairn.cli(['jobs', 'list'], { env: { CAIRN_DATABASE_URL: url } });
  expect(listed.stdout).toContain('COMPLETED');
});

it('describes every kind of event', () => {
  const described = readFileSync(join(ROOT, 'docs/events.md'), 'utf8').match(/(?<=^\| `)\w+/gm);
  expect(described?.sort()).toEqual(jobEvent.options.map(({ shape }) => shape.type.value).sort());
});

it('links only to files and headings that exist', () => {
  const pages = [
    'README.md',
    'CHANGELOG.md',
    'CONTRIBUTING.md',
    ...readdirSync(join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const textOf = (page: string) => readFileSync(join(ROOT, page), 'utf8');
  const anchorsOf = (page: string) =>
    [...textOf(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = pages.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(pages.length);
  const isBroken = ({ target, anchor }: (typeof links)[number]) =>
    !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  expect(links.filter(isBroken)).toEqual([]);
});
