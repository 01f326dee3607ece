import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT_CONTEXT } from '@opentelemetry/api';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Bus, openWire, type Wire } from '#engine/bus';
import { CairnError, LEASE_MS, QUEUE_PREFIX } from '#engine/contracts';
import { continueTrace, currentTraceparent, startTelemetry } from '#engine/runtime';
import { eventually } from '../support/cairn.js';
import { startTestNats, type TestNats } from '../support/servers.js';

const queue = (name: string) =>
  ({ kind: 'queue', subject: QUEUE_PREFIX + name, message: z.number() }) as const;
const endpoint = (name: string) =>
  ({ kind: 'endpoint', subject: `test.${name}`, message: z.string(), reply: z.string() }) as const;
const TRACEPARENT = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01';
await startTelemetry('test');

async function connect(url: string | undefined) {
  const wire = await openWire(url, () => undefined);
  const faults: unknown[] = [];
  await eventually(() => wire.connected);
  return { wire, faults, bus: new Bus(wire, (_subject, error) => faults.push(error)) };
}

describe.each(['in-process', 'JetStream'])('the %s bus', (kind) => {
  let [nats, bus, wire, faults] = [] as unknown as [TestNats | undefined, Bus, Wire, unknown[]];
  beforeAll(async () => {
    nats = kind === 'JetStream' ? await startTestNats() : undefined;
    ({ bus, wire, faults } = await connect(nats?.url));
  });
  afterAll(async () => {
    await bus.close();
    await nats?.stop();
  });

  it("answers a request, keeps a refusal's code, and hides an unexpected error", async () => {
    bus.serve(endpoint('echo'), async (text) => {
      await sleep(0);
      if (text === 'refuse') throw new CairnError('refused', 'No.');
      if (text === 'crash') throw new Error('secret');
      return text.toUpperCase();
    });
    expect(await bus.request(endpoint('echo'), 'zoë')).toBe('ZOË');
    await expect(bus.request(endpoint('echo'), 'refuse')).rejects.toMatchObject({
      code: 'refused',
      message: 'No.',
    });
    await expect(bus.request(endpoint('echo'), 'crash')).rejects.toMatchObject({ code: 'service_error' });
  });

  it('tells an unheard request from an unanswered one, and refuses one that is too large', async () => {
    bus.serve(endpoint('mute'), () => new Promise(() => undefined));
    await expect(bus.request(endpoint('nobody'), '')).rejects.toMatchObject({ code: 'service_unavailable' });
    await expect(bus.request(endpoint('mute'), '', 50)).rejects.toMatchObject({ code: 'service_timeout' });
    await expect(bus.request(endpoint('mute'), '€'.repeat(400_000))).rejects.toMatchObject({
      code: 'message_too_large',
    });
  });

  it('keeps work until a consumer comes, and gives each no more than it has room for', async () => {
    for (let n = 0; n < 12; n += 1) await bus.enqueue(queue('room'), n);
    expect(await bus.depth(queue('room'))).toBe(12);
    const seen: number[] = [];
    let [inHand, most] = [0, 0];
    bus.consume(queue('room'), 3, async (n) => {
      most = Math.max(most, (inHand += 1));
      await sleep(20);
      inHand -= 1;
      seen.push(n);
    });
    await eventually(() => seen.length === 12);
    expect([new Set(seen).size, most]).toEqual([12, 3]);
  });

  it('delivers failed work again, slow work once, and malformed work never', async () => {
    const deliveries: string[] = [];
    const subscription = bus.consume(queue('again'), 4, async (n, count) => {
      deliveries.push(`${n}:${count}`);
      if (n === 1 && count === 1) throw new Error('Once.');
      if (n === 2) await sleep(LEASE_MS * 1.5);
      deliveries.push(`${n} done`);
    });
    faults.length = 0;
    await wire.enqueue(queue('again').subject, { body: '{', trace: ROOT_CONTEXT });
    await Promise.all([1, 2].map((n) => bus.enqueue(queue('again'), n)));
    await eventually(() => deliveries.includes('2 done') && deliveries.includes('1 done'));
    await subscription.drain();
    expect(deliveries.sort()).toEqual(['1 done', '1:1', '1:2', '2 done', '2:1']);
    expect(faults).toHaveLength(2);
  });

  it('copies and checks what is sent, and hands over in memory only what is settled', async () => {
    const state = z.object({ items: z.array(z.string()) });
    const [sent, kept] = [{ items: ['a'] }, { items: ['b'] }];
    const heard: unknown[] = [];
    const replies = [];
    for (const isSettled of [false, true]) {
      const contract = { ...endpoint(`state.${isSettled}`), message: state, reply: state, isSettled };
      bus.serve(contract, (message) => Promise.resolve(heard.push(message)).then(() => kept));
      replies.push(await bus.request(contract, sent));
      await expect(bus.request(contract, { items: [1] } as never)).rejects.toMatchObject({
        code: 'invalid_message',
      });
    }
    expect([heard, replies]).toEqual([
      [sent, sent],
      [kept, kept],
    ]);
    expect(heard.includes(sent)).toBe(false);
    expect(replies.map((reply) => reply === kept)).toEqual([false, kind === 'in-process']);
  });

  it('carries the trace context on all three kinds of message', async () => {
    const seen: unknown[] = [];
    const topic = { kind: 'topic', subject: 'test.topic', message: z.number() } as const;
    const note = () => Promise.resolve(String(seen.push(currentTraceparent())));
    bus.serve(endpoint('traced'), note);
    bus.consume(queue('traced'), 1, note);
    bus.listen(topic, note);
    await continueTrace(TRACEPARENT, async () => {
      await Promise.all([bus.request(endpoint('traced'), ''), bus.enqueue(queue('traced'), 1)]);
      bus.publish(topic, 1);
    });
    await eventually(() => seen.length === 3);
    expect(seen).toEqual([TRACEPARENT, TRACEPARENT, TRACEPARENT]);
  });
});

it("hands a dead consumer's work to another, and consumes again after NATS is wiped", async () => {
  const nats = await startTestNats();
  const [dying, living] = await Promise.all([connect(nats.url), connect(nats.url)]);
  const seen: string[] = [];
  dying.bus.consume(queue('work'), 1, () => new Promise(() => seen.push('taken')));
  await living.bus.enqueue(queue('work'), 1);
  await eventually(() => seen.length === 1);
  await dying.bus.close();
  living.bus.consume(queue('work'), 1, (n, count) => Promise.resolve(seen.push(`${n}:${count}`)));
  await eventually(() => seen.length === 2);

  let connections = 0;
  living.bus.onConnect(() => (connections += 1));
  await nats.restart({ wipe: true });
  await eventually(() => connections === 2);
  await living.bus.enqueue(queue('work'), 2);
  await eventually(() => seen.length === 3);
  expect(seen).toEqual(['taken', '1:2', '2:1']);
  await living.bus.close();
  await nats.stop();
});
