import { expect, it } from 'vitest';
import { eventually, startCairn, WAIT } from '../support/cairn.js';
import { openSocket } from '../support/socket.js';

// Each job sends 400 KB of frames, so that the stalled socket's buffers, the system's included, soon fill.
const ECHO = `pipelines: { echo: { max_message_length: 200000, methods: { only: { steps: [{ id: fin, end: { result: { text: input.message } } }] } } } }`;

it('closes a socket that is never read, while another reader gets 200 jobs, and lets it catch up', async () => {
  const cairn = await startCairn({
    config: { 'pipelines/echo.yaml': ECHO },
    env: { CAIRN_MAX_STREAMS: '2' },
  });
  const run = (message: string, conversation_id?: string) =>
    cairn.client.generate({ pipeline: 'echo', message, conversation_id }, WAIT);
  const { conversation_id: id } = await run('first');
  const [stalled, reader] = [
    await openSocket(cairn.url, `?conversation_id=${id}`),
    await openSocket(cairn.url, `?conversation_id=${id}`),
  ];
  stalled.socket.pause();

  let last = '';
  for (let n = 0; n < 200; n += 1) last = (await run(n < 50 ? 'x'.repeat(200_000) : 'short', id)).job_id;
  const isLast = (frame: { job_id: string; status?: string }) =>
    frame.job_id === last && frame.status === 'COMPLETED';
  await reader.until(isLast);

  // With room for two streams, a third opens only once the gateway has dropped the stalled one.
  (await eventually(() => openSocket(cairn.url))).socket.terminate();
  stalled.socket.resume();
  await eventually(() => stalled.socket.readyState === stalled.socket.CLOSED);
  expect(stalled.frames.length).toBeLessThan(reader.frames.length);

  const rest = await eventually(() =>
    openSocket(cairn.url, `?conversation_id=${id}&after=${stalled.frames.at(-1).cursor as string}`),
  );
  await rest.until(isLast);
  expect([...stalled.frames, ...rest.frames].map(({ cursor }) => cursor)).toEqual(
    reader.frames.map(({ cursor }) => cursor),
  );
});
