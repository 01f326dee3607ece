import { expect, it } from 'vitest';
import type { JobView } from '#engine/contracts';
import { adviceFor } from './advice.js';

it.each([
  ['BLOCKED', 'provider.unreachable', 'This did not work', true],
  ['BLOCKED', 'safety_blocked', 'This was blocked', undefined],
  ['BLOCKED', 'safety_review', 'Declined', undefined],
  ['FAILED', 'provider.rate_limited', 'This did not work', true],
])('says of a job that ended %s on %s: %s', (status, code, title, canRetry) => {
  const advice = adviceFor({
    status,
    error: { code },
    resumable: true,
    todos: [{ status: 'failed' }],
  } as JobView);
  expect([advice?.title, advice?.canRetry]).toEqual([title, canRetry]);
});

it('has nothing to say of a result that was discarded', () => {
  expect(adviceFor({ status: 'CANCELLED', error: null, todos: [] } as unknown as JobView)).toBeUndefined();
});
