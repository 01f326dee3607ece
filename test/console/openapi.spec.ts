import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import type { Address } from '#engine/contracts';
import { useCairn } from '../support/cairn.js';
import { useBrowser } from './visitor.js';

const cairn = useCairn({
  env: { NODE_OPTIONS: `--import=${new URL('print-routes.js', import.meta.url).href}` },
});
const visit = useBrowser();

const fetchDocument = async () => (await cairn.http('GET', '/openapi.json')).body;

describe('/openapi.json', () => {
  it('is valid OpenAPI 3.1', async () => {
    const validator = new Validator();
    expect(await validator.validate(await fetchDocument())).toEqual({ valid: true });
    expect(validator.version).toBe('3.1');
  });

  it('has every registered route and no other', async () => {
    const unnamed = (route: string) => route.replace(/:\w+|\{\w+\}/g, '{}');
    const registered = [...cairn.output.matchAll(/^Route: (?!HEAD|OPTIONS)(.+)$/gm)].map(
      ([, route]) => route!,
    );
    const described = Object.entries<object>((await fetchDocument()).paths).flatMap(([path, operations]) =>
      Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
    );
    // A WebSocket is accepted before Fastify sees the request.
    expect(described.map(unnamed).sort()).toEqual([...registered, 'GET /ws'].map(unnamed).sort());
  });

  it('gives examples that work, and schemas that fit the real answers', async () => {
    const { paths, components } = await fetchDocument();
    const ajv = new Ajv2020({ strict: false });
    let ids: Record<string, string> = {};
    const call = async (route: Address, expected = 200) => {
      const [method, path] = route.split(' ') as [string, string];
      const { requestBody, responses } = paths[path][method.toLowerCase()];
      const example = JSON.stringify(requestBody?.content['application/json'].example) as string | undefined;
      const { status, headers, body } = await cairn.http(
        method,
        path.replace(/\{(\w+)\}/, (_, name: string) => ids[name]!) + (method === 'POST' ? '?wait=100' : ''),
        example?.replace('CONVERSATION_ID', ids.conversation_id ?? ''),
      );
      expect(status, route).toBe(expected);
      const { schema } = (responses[status] ?? responses.default).content[
        headers.get('content-type')!.split(';')[0]!
      ];
      const fits = ajv.compile({ ...schema, components });
      expect(fits(body), `${route}: ${ajv.errorsText(fits.errors)}`).toBe(true);
      expect(fits({}), `${route} takes anything`).toBe(false);
      if (method === 'POST' && body.job_id) ids = body;
    };
    await call('POST /chat/preview');
    await call('POST /chat/generate');
    await call('POST /chat/message');
    await call('POST /jobs/{job_id}/fork');
    await call('POST /chat/stop/{conversation_id}', 409);
    for (const path of [
      '/chat/history/{conversation_id}',
      '/conversations',
      '/me',
      '/jobs',
      '/jobs/{job_id}/request',
      '/checkpoints',
      '/catalog',
      '/pipelines',
    ] as const)
      await call(`GET ${path}`);
  });

  it('can be browsed at /docs', async () => {
    const visitor = await visit(cairn, '/docs');
    const operation = visitor.page.locator('#generate');
    await operation.getByText('Start a job').click();
    await operation.getByText(`curl -X POST ${cairn.url}/chat/generate`).waitFor();
    await operation.getByText('Authorization: Bearer $CAIRN_API_KEY').waitFor();
    await operation.getByText('What is wanted, in plain words.').waitFor();
    await operation.getByRole('link', { name: 'Job' }).first().click();
    await visitor.page.locator('#Job').getByText('cost_usd').waitFor();
    await visitor.audit();
  });
});

describe("the console's files", () => {
  it('are cached for good, while the page that names them is not', async () => {
    const page = await cairn.http('GET', '/');
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    const { headers } = await cairn.http('GET', /src="([^"]+)"/.exec(page.body)![1]!);
    expect(Object.fromEntries(headers)).toMatchObject({
      'cache-control': expect.stringContaining('immutable'),
      'content-encoding': 'gzip',
      'content-type': 'text/javascript; charset=utf-8',
    });
  });

  it.each(['missing.js', '..%2Findex.html', '..%2F..%2Fapps%2Fcli%2Fsrc%2Fmain.js'])(
    'do not include %s',
    async (name) => {
      expect((await cairn.http('GET', `/console/${name}`)).body).toMatchObject({
        status: 404,
        code: 'route_not_found',
      });
    },
  );
});

describe('samples', () => {
  const bytesOf = async (query: object) =>
    Buffer.from(await (await cairn.client.sample(query))!.arrayBuffer());

  it('show the subject, or a fox where the composer has no drawing', async () => {
    const fox = await bytesOf({ subject: 'fox' });
    expect((await bytesOf({ subject: 'owl' })).equals(fox)).toBe(false);
    expect((await bytesOf({ subject: 'zqxjk' })).equals(fox)).toBe(true);
  });

  it.each([{ style: 'photorealistic' }, { character: 'constructor' }])(
    'are not made up for %o',
    async (query) => {
      expect(await cairn.client.sample(query)).toBeNull();
    },
  );
});
