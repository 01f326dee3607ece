// A job that goes over a list with a child pipeline for each item, and then waits for a signal and for a time.
import { deepStrictEqual } from 'node:assert';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasEnded } from '#client';
import { clientOf, isCode } from './shopper.js';

const ITEMS = 6;

export const PIPELINES = `
pipelines:
  listed:
    methods:
      only:
        steps:
          - id: parcels
            each: { in: ${ITEMS}, at_once: 3, keep: steps.parcel.path }
            steps: [{ id: parcel, pipeline: parcel, input: { number: index } }]
          - { id: payment, wait: { signal: paid, timeout: 3d } }
          - id: nap
            wait: { timeout: 1s }
            result: { paths: steps.parcels.items, paid: steps.payment.signal }
  parcel:
    methods:
      only:
        steps:
          - id: send
            action: assembly.call_http
            input: { to: "'depot'", method: "'POST'", path: [input.message, input.number] }
            result: { path: output.body.path }`;

/** Keeps the path of every request, and answers with it. */
export async function startDepot() {
  const paths: string[] = [];
  const server = createServer(({ url: path = '' }, response) => {
    paths.push(path);
    setTimeout(
      () => response.setHeader('content-type', 'application/json').end(JSON.stringify({ path })),
      300,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    paths,
    env: { CAIRN_HTTP_DEPOT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
  };
}

/** Sees one through, and checks that no item was sent again but on an operator's word. */
export async function list(number: number, gateways: string[], received: readonly string[]) {
  const client = clientOf(gateways);
  let job = await client.generate({ pipeline: 'listed', message: `order${number}` });
  const pay = () => sleep(Math.random() * 6000).then(() => client.signal(job.job_id, 'paid', number));
  const paying = Promise.all([pay(), pay()]);
  let repeatsAllowed = 0;
  while (!hasEnded((job = await client.settle(job)).status)) {
    if (job.review) {
      repeatsAllowed += 1;
      // The interrupted worker may yet report its answer, which ends the hold.
      await client.review(job, 'approve').catch((error: unknown) => {
        if (!['stale_hold', 'not_awaiting_review', 'job_ended'].some((code) => isCode(error, code)))
          throw error;
      });
    } else await paying;
    job = await client.job(job.job_id);
  }
  await paying;

  const about = `List ${number} (${job.job_id}, ${job.error?.detail ?? 'no error'})`;
  const paths = Array.from({ length: ITEMS }, (_, index) => `/order${number}/${index}`);
  deepStrictEqual([job.status, job.result?.paths, job.result?.paid], ['COMPLETED', paths, number], about);
  const sent = received.filter((path) => paths.includes(path)).length;
  deepStrictEqual(sent <= ITEMS + repeatsAllowed, true, `${about} sent ${sent} requests for ${ITEMS} items.`);
}
