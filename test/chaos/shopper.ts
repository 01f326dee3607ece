import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { CairnClient, hasEnded, type JobView } from '#client';

export const anyOf = <T>(items: readonly T[]) => items[Math.floor(Math.random() * items.length)]!;

const PLAIN = { mode: 'auto', context: { complexity: 'simple' } } as const;

/** What each kind of job asks, how it must end, and how many pictures it may be charged for. */
const KINDS = {
  confirmed: { request: { message: 'a flat whale, 256x256', ...PLAIN }, status: 'COMPLETED', charges: [1] },
  asked: {
    request: { message: 'a flat whale with a slogan, 256x256', context: { product_type: 'social_post' } },
    status: 'COMPLETED',
    charges: [1],
  },
  blocked: { request: { message: 'a zorblat, 256x256', ...PLAIN }, status: 'BLOCKED', charges: [0] },
  stopped: { request: { message: 'a flat whale, 256x256', ...PLAIN }, status: 'CANCELLED', charges: [0, 1] },
};
const MIX = [
  'confirmed',
  'confirmed',
  'asked',
  'confirmed',
  'stopped',
  'confirmed',
  'confirmed',
  'blocked',
  'confirmed',
  'asked',
] as const;

export const clientOf = (gateways: string[]) =>
  new CairnClient({ url: () => Promise.resolve(anyOf(gateways)), patienceMs: 300_000 });

/** Sees one job through, with a socket that reconnects to either gateway. The job's number is its seed. */
export async function shop(number: number, gateways: string[]) {
  const name = MIX[number % MIX.length]!;
  const kind = KINDS[name];
  const client = clientOf(gateways);
  let job = await client.generate({ ...kind.request, options: { seed: number } });
  const cursors = watch(job, gateways);
  if (name === 'stopped') {
    await sleep(Math.random() * 1500);
    // Too late is no fault: the job is then rejected below, which ends it the same way.
    job = await client
      .stop(job)
      .catch((error: unknown) => (isCode(error, 'not_stoppable') ? job : Promise.reject(error as Error)));
  }
  while (!hasEnded((job = await client.settle(job)).status)) {
    const [question] = job.questions;
    if (question)
      job = await client.message(job, { question_id: question.question_id, message: 'you choose' });
    else if (job.status === 'AWAITING_CONFIRMATION')
      job = await client.confirm(job, name === 'stopped' ? 'reject' : 'approve');
    else throw new Error(`Job ${job.job_id} is ${job.status}: ${job.review?.detail ?? ''}`);
  }
  return { number, kind, job, cursors: await cursors };
}

export const isCode = (error: unknown, code: string) => (error as { code?: string }).code === code;

/** The cursors that a socket receives, up to the job's end. */
async function watch({ conversation_id: id }: JobView, gateways: string[]) {
  const cursors: string[] = [];
  for (let ended = false; !ended;) {
    await sleep(100);
    const after = cursors.length > 0 ? `&after=${cursors.at(-1)!}` : '';
    const socket = new WebSocket(`${anyOf(gateways).replace('http', 'ws')}/ws?conversation_id=${id}${after}`);
    ended = await new Promise<boolean>((resolve) => {
      socket.on('error', () => undefined).on('close', () => resolve(false));
      socket.on('message', (data: Buffer) => {
        const frame = JSON.parse(data.toString());
        cursors.push(frame.cursor);
        if (frame.type !== 'status' || !hasEnded(frame.status)) return;
        socket.removeAllListeners('message').terminate();
        resolve(true);
      });
    });
  }
  return cursors;
}
