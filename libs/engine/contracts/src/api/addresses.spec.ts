import { expect, it } from 'vitest';
import { addresses, targetOf } from './addresses.js';

it('fills parameters in order, and keeps each value inside its own segment', () => {
  expect(targetOf(addresses.signal, 'a/b?c', '{job_id} $&')).toEqual({
    method: 'POST',
    path: '/jobs/a%2Fb%3Fc/signals/%7Bjob_id%7D%20%24%26',
  });
});
