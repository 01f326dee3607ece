import { expect, it } from 'vitest';
import { z } from 'zod';
import type { Signature } from './signature.js';
import { wiringFaultsIn } from './wiring-faults.js';

const signatures = new Map<string, Signature>([
  [
    'shop.orders',
    {
      input: z.object({
        state: z.enum(['open', 'paid']),
        page: z.object({ size: z.int() }).nullable().default(null),
        labels: z.record(z.string(), z.string()).default({}),
      }),
      output: z.object({ orders: z.array(z.object({ id: z.string(), extra: z.looseObject({}) })) }),
    },
  ],
  ['far.away', { output: ['total'] }],
  ['shop.ask', { output: ({ schema }) => ({ properties: { object: schema ?? {} } }) }],
]);

const SOUND = `pipelines:
  mine:
    on_failure: { result: { seen: steps.list.orders } }
    methods:
      only:
        steps:
          - id: list
            action: shop.orders
            input: { state: "'open'", page: { size: input.options.size, for_another: 1 }, labels: { any: "'thing'" } }
            summary: { first: 'output.orders[0].id' }
          - id: all
            each: { in: "steps.list.orders.filter(it, it.id != '')", as: order, keep: { team: steps.sort.object.team } }
            steps:
              - id: sort
                action: shop.ask
                input: { about: order.id + order.extra.anything, schema: '{"properties": {"team": {}}}' }
              - { id: inner, action: shop.orders, input: { state: steps.sort.object.team } }
          - { id: pay, wait: { signal: paid } }
          - { id: other, action: far.away, input: { what: steps.pay.signal.amount }, when: '!steps.pay.timed_out' }
          - id: last
            end:
              result:
                teams: steps.all.items.map(output, output.?team.orValue(steps.other.whatever))
                lost: steps.all['failed'].exists(it, has(it.detail))`;
const check = (text: string) => wiringFaultsIn({ path: 'mine.yaml', text }, signatures);

it('passes what fits, and what it cannot know', () => {
  expect(check(SOUND)).toEqual([]);
});

it.each([
  ['{ state: "', '{ stat: "', '9: The input of shop.orders has no "stat". Did you mean "state"?'],
  [`state: "'open'", `, '', '9: The input of shop.orders needs "state".'],
  ['{ size:', '{ sise:', '9: "page" has no "sise". Did you mean "size"?'],
  ["'open'", "'opne'", '9: "state": Invalid option: expected one of "open"|"paid".'],
  ['{ state: steps', '{ sate: steps', '17: The input of shop.orders has no "sate". Did you mean "state"?'],
  ['list.orders }', 'list.order }', '3: steps.list has no "order". Did you mean "orders"?'],
  ['[0].id', '[0].ib', '10: output.orders[0] has no "ib". Did you mean "id"?'],
  ['it.id', 'it.number', '12: it has no "number". Use one of: id, extra.'],
  ['object.team } }', 'object.taem } }', '12: steps.sort.object has no "taem". Did you mean "team"?'],
  ['order.extra', 'order.xtra', '16: order has no "xtra". Did you mean "extra"?'],
  ['timed_out', 'timedout', '19: steps.pay has no "timedout". Did you mean "timed_out"?'],
  ['?team', '?teams', '23: output has no "teams". Did you mean "team"?'],
  ['other.whatever', 'other.totl', '23: steps.other has no "totl". Did you mean "total"?'],
  ['it.detail', 'it.details', '24: it has no "details". Did you mean "detail"?'],
])('points at %s written as %s', (right, wrong, message) => {
  expect(check(SOUND.replace(right, wrong))).toEqual([`mine.yaml:${message}`]);
});
