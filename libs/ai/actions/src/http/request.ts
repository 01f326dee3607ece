import { z } from 'zod';
import { CairnError } from '#engine/contracts';
import type { Destination } from './destinations.js';

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const parameters = z.record(z.string(), z.union([scalar, z.array(scalar), z.null()]));
const headerValue = z.string().regex(/^[ -~]*$/, 'A header takes only printable ASCII');

const path = z
  .union([
    z.string().refine((text) => !/[?#]/.test(text), 'A path has no "?" or "#". Put parameters under "query"'),
    z.array(scalar.refine(Boolean, 'A part of the path is empty')),
  ])
  .transform((given) =>
    typeof given !== 'string' ? given : given ? given.replace(/^\//, '').split('/') : [],
  )
  // Some servers decode a part before they resolve it.
  .refine(
    (parts) => !parts.some((part) => /(^|[/\\])\.\.?($|[/\\;])/.test(part)),
    'A path has no "." or ".."',
  );

/** Headers that say where a request goes, how long it is or who sends it. */
const RESERVED =
  /^(host|authorization|proxy-.*|connection|keep-alive|upgrade|expect|te|transfer-encoding|content-length|idempotency-key)$/i;

export const httpRequest = z
  .strictObject({
    to: z
      .string()
      .regex(/^[a-z][a-z0-9_]*$/, 'Expected the NAME of a setting CAIRN_HTTP_NAME_URL, in lower case'),
    method: z.enum(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']).optional(),
    path: path.default([]),
    query: parameters.default({}),
    headers: z
      .record(z.string(), headerValue)
      .superRefine((headers, check) => {
        for (const name of Object.keys(headers))
          if (RESERVED.test(name) || !/^[\w-]+$/.test(name))
            check.addIssue(`A pipeline cannot set the header "${name}"`);
      })
      .default({}),
    /** Sent as JSON. */
    body: z.unknown().optional(),
    form: parameters.optional(),
    /** Statuses beside 2xx that complete the step. */
    accept: z.array(z.int().min(300).max(599)).default([]),
    idempotency_key: headerValue.min(1).max(255).optional(),
    /** Whether the server takes a repeat safely, so that one needs no operator's word. */
    repeatable: z.boolean().optional(),
    timeout_seconds: z.number().positive().max(600).default(30),
    /** What one request counts against the budgets. */
    cost_usd: z.number().nonnegative().default(0),
  })
  .transform(({ method, repeatable, ...rest }, check) => {
    const bodies = [rest.body, rest.form].filter((content) => content !== undefined).length;
    const verb = method ?? (bodies > 0 ? 'POST' : 'GET');
    const onlyReads = verb === 'GET' || verb === 'HEAD';
    if (bodies > 1) check.addIssue('Give "body" or "form", and not both');
    else if (bodies > 0 && onlyReads) check.addIssue(`A ${verb} request has no body`);
    return { ...rest, method: verb, repeatable: repeatable ?? onlyReads };
  });
export type HttpRequest = z.infer<typeof httpRequest>;

const pairsOf = (given: z.infer<typeof parameters>): [string, string][] =>
  Object.entries(given).flatMap(([name, values]) =>
    [values ?? []].flat().map((value): [string, string] => [name, value]),
  );

/** Every part of the path and the query is encoded, so that no value can lead elsewhere. */
export function urlOf({ path: parts, query }: HttpRequest, destination: Destination): string {
  const url = new URL(destination.url);
  if (parts.length > 0)
    url.pathname = [url.pathname.replace(/\/$/, ''), ...parts.map(encodeURIComponent)].join('/');
  for (const [name, value] of pairsOf(query)) {
    if (destination.url.searchParams.has(name))
      throw new CairnError(
        'step.invalid_input',
        `The address of ${destination.name} sets "${name}" already.`,
      );
    url.searchParams.append(name, value);
  }
  return url.href;
}

export function contentOf({ body, form }: HttpRequest): { type: string; text: string } | undefined {
  if (form)
    return { type: 'application/x-www-form-urlencoded', text: new URLSearchParams(pairsOf(form)).toString() };
  return body === undefined ? undefined : { type: 'application/json', text: JSON.stringify(body) };
}
