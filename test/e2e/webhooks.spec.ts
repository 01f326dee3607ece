import { randomBytes } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { expect, it } from 'vitest';
import { eventually, startCairn, WAIT } from '../support/cairn.js';
import { HAT } from '../support/image.js';
import { startReceiver } from '../support/receiver.js';

it('delivers every status change, signed and in order, through refusals and a crash', async () => {
  const receiver = await startReceiver();
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const cairn = await startCairn({ env: { CAIRN_WEBHOOK_URL: receiver.url, CAIRN_WEBHOOK_SECRET: secret } });
  receiver.status = 500;
  const presented = await cairn.client.generate({ message: HAT, metadata: { order: 9 } }, WAIT);
  await cairn.client.confirm(presented, 'approve', WAIT);
  await eventually(() => cairn.output.includes('"attempts":2'));
  await cairn.kill();
  receiver.status = 200;
  await cairn.start();

  const taken = () => receiver.posts.filter(({ status }) => status === 200);
  await eventually(() => taken().length >= 5);
  const payloads = taken().map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(payloads).toMatchObject(
    ['PLANNING', 'GENERATING', 'AWAITING_CONFIRMATION', 'GENERATING', 'COMPLETED'].map((status) => ({
      type: 'job.status.updated',
      data: { job_id: presented.job_id, status, metadata: { order: 9 } },
    })),
  );
  expect(receiver.posts[0]?.headers['webhook-id']).toBe(taken()[0]?.headers['webhook-id']);
  expect(new Set(taken().map(({ headers }) => headers['webhook-id'])).size).toBe(5);
});
