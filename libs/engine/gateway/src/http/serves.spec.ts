import { expect, it } from 'vitest';
import { routes } from '#engine/contracts';
import { patternOf } from './serves.js';

it('keeps the patterns that stored idempotency keys were hashed with', () => {
  const { generate, message, confirm, stop, fork, resume, review, signal } = routes;
  expect(
    [generate, message, confirm, stop, fork, resume, review, signal].map((it) => patternOf(it).path),
  ).toEqual([
    '/chat/generate',
    '/chat/message',
    '/chat/confirm/:id',
    '/chat/stop/:id',
    '/jobs/:id/fork',
    '/jobs/:id/resume',
    '/jobs/:id/review',
    '/jobs/:id/signals/:name',
  ]);
});
