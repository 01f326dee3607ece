import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import type { JobView } from '#engine/contracts';
import { NoResult } from './no-result.js';

it.each([
  ['provider.unreachable', 'This did not work'],
  ['safety_blocked', 'This was blocked'],
])('says of a job that ended BLOCKED on %s: %s', (code, title) => {
  const job = { job_id: 'j', status: 'BLOCKED', error: { code }, todos: [{ status: 'failed' }] } as JobView;
  expect(renderToString(createElement(NoResult, { job }))).toContain(title);
});
