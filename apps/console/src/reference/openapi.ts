/** The parts of OpenAPI that the gateway's own document uses. */

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export type Content = Record<string, { schema?: Schema; example?: unknown }>;

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  parameters: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  /** Empty for a route that needs no credential. */
  security?: unknown[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface ApiDocument {
  info: { title: string; version: string; description: string };
  tags: { name: string }[];
  paths: Record<string, Record<string, Omit<Operation, 'method' | 'path'>>>;
  components: { schemas: Record<string, Schema> };
}

export const operationsOf = ({ paths }: ApiDocument): Operation[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
    })),
  );

export function curlFor({ method, path, requestBody, security }: Operation, origin: string): string {
  const url = origin + path.replace(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase());
  const { 'application/json': json, 'multipart/form-data': form } = requestBody?.content ?? {};
  const body = JSON.stringify(json?.example ?? {}).replaceAll("'", `'\\''`);
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}${url}`,
    ...(security?.length === 0 ? [] : ['-H "Authorization: Bearer $CAIRN_API_KEY"']),
    ...(json ? [`-H 'Content-Type: application/json'`, `-d '${body}'`] : []),
    ...(form && !json
      ? (form.schema?.required ?? []).map((name) => `-F ${name}=${formValue(form.schema, name)}`)
      : []),
  ].join(' \\\n  ');
}

const formValue = (form: Schema | undefined, name: string): string =>
  form?.properties?.[name]?.format === 'binary' ? '@picture.png' : name.toUpperCase();
