import fc from 'fast-check';
import { expect, it } from 'vitest';
import { useCairn, WAIT } from '../support/cairn.js';
import { FOX } from '../support/image.js';

interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
}
interface Operation {
  parameters?: { name: string; in: string; schema: Schema }[];
  requestBody?: { content: Record<string, { schema?: Schema } | undefined> };
}

const cairn = useCairn();
const AWKWARD = [
  '',
  ' ',
  '\0',
  '\ud800',
  '__proto__',
  'constructor',
  "'; --",
  '%',
  '-1',
  '1e999',
  'NaN',
  '../..',
  '0000-00-00',
  '99999d',
  'a'.repeat(3000),
];
const CONTEXT_FIELDS = [
  'subject',
  'product_type',
  'style',
  'dimensions',
  'colors',
  'text_content',
  'reference_image',
  'complexity',
  'project',
];

it(
  'answers no request that its OpenAPI document suggests, sound or not, with a 5xx',
  { timeout: 300_000 },
  async () => {
    const { paths, components } = (await cairn.http('GET', '/openapi.json')).body;
    const jobs = await Promise.all(
      [FOX, 'a mug', FOX].map((message) => cairn.client.generate({ message }, WAIT)),
    );
    const known: Record<string, string[]> = {
      conversation_id: jobs.map((job) => job.conversation_id),
      job_id: jobs.map((job) => job.job_id),
      artifact_id: jobs[0]!.result!.artifacts.map(({ id }) => id),
      pipeline: ['image', 'research', 'consensus'],
      from_step: ['prompt_build', 'confirmation', 'print_export'],
      message: ['make it blue', 'a mug', 'yes'],
    };
    const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 20 }));

    function valuesOf(schema: Schema, name = ''): fc.Arbitrary<unknown> {
      if (schema.$ref) return valuesOf(components.schemas[schema.$ref.split('/').at(-1)!], name);
      if (schema.anyOf) return fc.oneof(...schema.anyOf.map((option) => valuesOf(option, name)));
      if (schema.enum) return fc.constantFrom(...schema.enum);
      if (schema.properties) {
        const fields = Object.entries(schema.properties).map(
          ([key, field]) => [key, valuesOf(field, key)] as const,
        );
        return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
      }
      if (schema.type === 'object')
        return fc.dictionary(
          fc.constantFrom(...CONTEXT_FIELDS),
          fc.oneof(text, fc.jsonValue({ maxDepth: 1 })),
          { maxKeys: 1 },
        );
      if (schema.type === 'array') return fc.array(valuesOf(schema.items ?? {}), { maxLength: 2 });
      if (schema.type === 'integer' || schema.type === 'number')
        return fc.oneof(fc.integer({ min: 0, max: 2 }), fc.constantFrom(-1, 0.5, 2 ** 31, 1e308));
      if (schema.type === 'boolean' || schema.type === 'null') return fc.constantFrom(null, false);
      return known[name]
        ? fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...known[name]) }, { weight: 1, arbitrary: text })
        : text;
    }

    const statuses = new Set<number>();
    // Erasing comes last, so that the other routes still find their jobs.
    const operations = Object.entries<Record<string, Operation>>(paths)
      .flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, operation]) => ({
          path,
          method: method.toUpperCase(),
          ...operation,
        })),
      )
      .sort((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
    for (const { path, method, parameters = [], requestBody } of operations) {
      const inUrl = parameters.filter((parameter) => parameter.in !== 'header' && parameter.name !== 'wait');
      const values = fc.record(
        Object.fromEntries(inUrl.map(({ name, schema }) => [name, valuesOf(schema, name)])),
        {
          requiredKeys: inUrl.filter((parameter) => parameter.in === 'path').map(({ name }) => name),
        },
      );
      const shaped = valuesOf(requestBody?.content['application/json']?.schema ?? {});
      const bodies = fc.oneof({ weight: 5, arbitrary: shaped }, { weight: 1, arbitrary: fc.jsonValue() });
      for (const [given, body] of fc.sample(fc.tuple(values, bodies), { numRuns: 30, seed: 1 })) {
        const encoded = (name: string) => encodeURIComponent(String(given[name]).toWellFormed());
        const query = inUrl
          .filter(({ name, in: where }) => where === 'query' && name in given)
          .map(({ name }) => `${name}=${encoded(name)}`);
        const url = `${path.replace(/\{(\w+)\}/g, (_, name: string) => encoded(name))}?${query.join('&')}`;
        const response = await fetch(cairn.url + url, {
          method,
          body: method === 'POST' ? JSON.stringify(body) : null,
        });
        await response.body?.cancel();
        expect(
          response.status,
          `${method} ${url.slice(0, 200)} ${JSON.stringify(body).slice(0, 300)}`,
        ).toBeLessThan(500);
        statuses.add(response.status);
      }
    }
    expect([...statuses]).toEqual(expect.arrayContaining([200, 202, 400, 404, 409]));
  },
);
