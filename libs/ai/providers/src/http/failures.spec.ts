import { expect, it } from 'vitest';
import { endpointOf } from './endpoint.js';
import { rejection } from './failures.js';

it.each([
  [504, { message: 'Endpoint request timed out' }, 'unknown'],
  [502, { error: { message: 'Bad gateway.' } }, 'unknown'],
  [520, '<html>Unknown error</html>', 'unknown'],
  [503, 'upstream connect error', 'unknown'],
  [500, '<html>Internal error</html>', 'unknown'],
  [500, { error: { message: 'The server had an error.' } }, 'failed'],
  [503, { error: { message: 'Overloaded.' } }, 'failed'],
  [529, { error: { message: 'Overloaded.' } }, 'failed'],
  [429, 'Too many requests', 'failed'],
])('takes a %i with %j as %s', (status, body, kind) => {
  const json = typeof body === 'string' ? undefined : body;
  const reply = { status, ok: false, headers: {}, bytes: Buffer.from(JSON.stringify(body)), json };
  expect(rejection(endpointOf('openai', { apiKey: 'sk-made-up' }), reply).kind).toBe(kind);
});
