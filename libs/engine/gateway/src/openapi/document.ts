import { z } from 'zod';
import * as contracts from '#engine/contracts';
import { partsOf, problem, type Fields, type Payload, type Route } from '#engine/contracts';
import type { Products } from '../product.js';

type Names = ReadonlyMap<unknown, string>;
type Direction = 'input' | 'output';

/** Schemas that get a name of their own, and so a type of their own in generated clients. */
const COMPONENTS: Record<string, z.ZodType> = {
  Artifact: contracts.artifactView,
  Call: contracts.callView,
  Checkpoint: contracts.checkpointView,
  Delta: contracts.deltaFrame,
  Frame: contracts.frame,
  Job: contracts.jobView,
  JobError: contracts.jobError,
  Message: contracts.messageFrame,
  Pipeline: contracts.pipelineView,
  Problem: problem,
  Progress: contracts.progressView,
  Question: contracts.questionView,
  Result: contracts.resultView,
  Todo: contracts.todoView,
};

const referenceTo = (name: string): Fields => ({ $ref: `#/components/schemas/${name}` });

function define(names: Names, schema: z.ZodType, io: Direction): Fields {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io,
    override({ zodSchema, jsonSchema }) {
      // Answers may gain fields, which must not break a client that validates them.
      if (io === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      const name = io === 'output' && zodSchema !== (schema as unknown) && names.get(zodSchema);
      if (!name) return;
      for (const key of Object.keys(jsonSchema)) Reflect.deleteProperty(jsonSchema, key);
      Object.assign(jsonSchema, referenceTo(name));
    },
  });
  return json;
}

function contentOf(names: Names, payload: Payload, io: Direction, example?: object): Fields {
  const byType = payload instanceof z.ZodType ? { 'application/json': payload } : payload;
  return Object.fromEntries(
    Object.entries(byType).map(([type, schema]) => {
      const name = names.get(schema);
      return [type, schema ? { schema: name ? referenceTo(name) : define(names, schema, io), example } : {}];
    }),
  );
}

function parametersOf(names: Names, path: string, { query, headers = {} }: Route): Fields[] {
  const text = { type: 'string' };
  const shape: Record<string, z.ZodType> = query?.shape ?? {};
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: text,
    })),
    // A query is all text on the way in, so what it is read as says more.
    ...Object.entries(shape).map(([name, schema]) => ({
      name,
      in: 'query',
      required: !schema.safeParse(undefined).success,
      schema: define(names, schema, 'output'),
    })),
    ...Object.entries(headers).map(([name, description]) => ({
      name,
      in: 'header',
      description,
      schema: text,
    })),
  ];
}

function operationOf(names: Names, name: string, path: string, route: Route): Fields {
  const { group, summary, description, body, example, answers } = route;
  const responses = Object.entries(answers).map(([status, [meaning, payload]]): [string, Fields] => [
    status,
    { description: meaning, content: payload && contentOf(names, payload, 'output') },
  ]);
  return {
    operationId: name,
    tags: [group],
    summary,
    description,
    security: route.public && [],
    parameters: parametersOf(names, path, route),
    requestBody: body && {
      required: !(body instanceof z.ZodType && body.safeParse({}).success),
      content: contentOf(names, body, 'input', example),
    },
    responses: {
      ...Object.fromEntries(responses),
      default: {
        description: 'A problem document (RFC 9457). Match its `code`; `detail` names cause and remedy.',
        content: contentOf(names, { 'application/problem+json': problem }, 'output'),
      },
    },
  };
}

/** The OpenAPI 3.1 description of the route table. */
export function openApiDocument(version: string, { routes, schemas }: Products): Fields {
  const components = [...Object.entries(COMPONENTS), ...schemas].sort(([a], [b]) => (a < b ? -1 : 1));
  const names = new Map(components.map(([name, schema]) => [schema, name]));
  const paths: Record<string, Fields> = {};
  for (const [name, route] of Object.entries(routes)) {
    const { method, path } = partsOf(route.address);
    (paths[path] ??= {})[method.toLowerCase()] = operationOf(names, name, path, route);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Cairn API',
      version,
      description: 'Cairn runs AI pipelines as durable conversations. A 2xx is sent only after the commit.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [{ bearer: [] }, {}],
    tags: [...new Set(Object.values(routes).map(({ group }) => group))].map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', description: 'An API key or a short-lived token.' },
      },
      schemas: Object.fromEntries(
        components.map(([name, schema]) => [name, define(names, schema, 'output')]),
      ),
    },
  };
}
