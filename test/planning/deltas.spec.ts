import { expect, it } from 'vitest';
import { CairnClient, type DeltaFrame } from '#client';
import { eventually } from '../support/cairn.js';
import { openSocket } from '../support/socket.js';
import { usePlanning } from './support.js';

const STORY = 'Once upon a time there was a cairn on a hill.';
const TALES = `
pipelines:
  tale:
    methods:
      only:
        steps:
          - { id: draft, action: genplan.ask_model, input: { prompt: "'Draft it.'", stream: false } }
          - { id: tell, action: genplan.ask_model, input: { prompt: input.message } }`;

const { cairn, model } = usePlanning(() => STORY, {
  layout: 'distributed',
  apart: ['genplan'],
  config: { 'pipelines/tale.yaml': TALES },
});
const deltasIn = (frames: { type: string }[]) =>
  frames.filter(({ type }) => type === 'delta') as DeltaFrame[];
const joined = (deltas: DeltaFrame[]) => deltas.map(({ text }) => text).join('');

it("sends a model's words, while it writes, only to the clients that ask", async () => {
  model.hold();
  const job = await cairn.client.generate({ pipeline: 'tale', message: 'Tell a tale.' });
  const query = `?conversation_id=${job.conversation_id}`;
  const [asking, plain] = [
    await openSocket(cairn.url, `${query}&deltas=true`),
    await openSocket(cairn.url, query),
  ];
  const overSse: DeltaFrame[] = [];
  const settled = cairn.client.settle(job, { onDelta: (delta) => overSse.push(delta) });
  // The model does not finish until both have heard it begin.
  model.pace = async (left) =>
    left !== 6 || eventually(() => overSse.length > 0 && deltasIn(asking.frames).length > 0);
  model.release();

  expect(await settled).toMatchObject({ status: 'COMPLETED' });
  model.pace = () => true;
  await Promise.all([asking, plain].map(({ until }) => until(({ status }) => status === 'COMPLETED')));
  const deltas = deltasIn(asking.frames);
  expect(deltas[0]).toEqual({
    type: 'delta',
    job_id: job.job_id,
    step: 'tell',
    source: { role: 'ask_model', model: 'compatible/fake-model' },
    reply_id: deltas.at(-1)!.reply_id,
    offset: 0,
    text: expect.not.stringContaining('hill'),
  });
  expect([joined(deltas), overSse]).toEqual([STORY, deltas]);
  expect(asking.frames.filter(({ type }) => type !== 'delta')).toEqual(plain.frames);

  const later = await openSocket(cairn.url, `${query}&deltas=true`);
  await later.until(({ status }) => status === 'COMPLETED');
  expect(later.frames).toEqual(plain.frames);
});

it('names the step of each planning stage', async () => {
  const socket = await openSocket(cairn.url, '?deltas=true');
  socket.send({ type: 'generate', pipeline: 'consensus', message: 'Add CSV export' });
  await socket.until(({ status }) => /COMPLETED|CONFIRMATION/.test(status));
  const { todos } = await cairn.client.job(socket.frames.find(({ job_id }) => job_id).job_id);
  const deltas = deltasIn(socket.frames);
  const steps = [...new Set(deltas.map(({ step }) => step))];
  expect(steps.map((id) => joined(deltas.filter(({ step }) => step === id)))).toEqual(Array(5).fill(STORY));
  expect(todos.map(({ id }) => id)).toEqual(expect.arrayContaining(steps));
});

it('shows a guest no words that the pipeline has yet to gate', async () => {
  const { key } = await cairn.client.keys.create({ name: 'shop', scopes: ['delegate'] });
  const shopper = new CairnClient({ url: cairn.url, apiKey: key, user: 'shopper' });
  const heard = async (pipeline: string) => {
    const socket = await openSocket(cairn.url, '?deltas=true', {
      authorization: `Bearer ${key}`,
      'cairn-user': 'shopper',
    });
    socket.send({ type: 'generate', pipeline, message: 'Add CSV export' });
    const { job_id } = await socket.until(({ status }) => /COMPLETED|CONFIRMATION/.test(status));
    expect(await shopper.job(job_id)).toMatchObject({ error: null });
    return joined(deltasIn(socket.frames));
  };
  expect([await heard('tale'), await heard('consensus')]).toEqual([STORY, '']);
});
