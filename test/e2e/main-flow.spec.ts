import { describe, expect, it } from 'vitest';
import { jobView, type Frame } from '#engine/contracts';
import { eventually, useCairn, WAIT } from '../support/cairn.js';
import { FOX, HAT, labelsOf, pictureOf } from '../support/image.js';
import { expectInOrder } from '../support/order.js';
import { openSocket } from '../support/socket.js';

const MAIN_FLOW = [
  'api.request.start',
  'pali.session.start',
  'pali.generate.start',
  'pali.input.validated',
  'pali.requirements.analyzed',
  'pali.generate.delegating',
  'planner_v2.orchestration.start',
  'planner_v2.pipeline.selected',
  'planner_v2.todo.initialized',
  'planner_v2.checkpoint.start context_check',
  'planner_v2.checkpoint.start safety_check',
  'planner_v2.delegate.genplan',
  'genplan.run.start',
  'genplan.complexity.determined',
  'genplan.user_info.parsed',
  'genplan.genflow.selected',
  'genplan.model.selected',
  'genplan.parameters.extracted',
  'genplan.validate.complete',
  'genplan.run.complete',
  'planner_v2.delegate.react_prompt',
  'react_prompt.run.start',
  'react_prompt.context.evaluate.complete',
  'react_prompt.context.complete',
  'react_prompt.dimensions.complete',
  'react_prompt.compose.complete',
  'react_prompt.quality.scored',
  'react_prompt.run.complete',
  'planner_v2.delegate.evaluator',
  'evaluator_v2.prompt_eval.start',
  'evaluator_v2.prompt_eval.scored',
  'evaluator_v2.prompt_eval.passed',
  'planner_v2.generation.start',
  'assembly.progress generation_start',
  'assembly.progress single_pipeline_start',
  'assembly.single.generation.sending',
  'assembly.progress waiting_for_provider',
  'assembly.single.generation.received',
  'assembly.progress processing_results',
  'assembly.progress complete',
  'planner_v2.generation.complete',
  'planner_v2.delegate.evaluator',
  'evaluator_v2.result_eval.start',
  'evaluator_v2.result_eval.scored',
  'evaluator_v2.result_eval.approved',
  'planner_v2.todo.all_complete',
  'planner_v2.result.sending_to_pali',
  'pali.result.presenting',
  'pali.user.confirmation_pending',
  'api.request.complete',
  'api.request.start',
  'pali.user.confirmed',
  'planner_v2.orchestration.complete',
  'pali.session.complete',
  'api.request.complete',
];

describe.each(['embedded', 'distributed'] as const)('the main flow, %s', (layout) => {
  const cairn = useCairn({ layout, env: { CAIRN_LOG_LEVEL: 'debug' } });

  async function framesUntil(conversationId: string, status: string, after?: string) {
    const frames: Frame[] = [];
    for await (const frame of cairn.client.stream(conversationId, { after })) {
      frames.push(frame);
      if (frame.type === 'status' && frame.status === status) break;
    }
    return frames;
  }

  it('turns a request into a design and a print file, with every checkpoint in its order', async () => {
    const presented = await cairn.http('POST', '/chat/generate?wait=100', { message: FOX });
    expect(presented.status).toBe(200);
    expect(presented.body).toMatchObject({
      status: 'AWAITING_CONFIRMATION',
      pipeline: 'image',
      parent_job_id: null,
      progress: { progress_pct: 1, total: 7, completed: 7, failed: 0, pending: 0 },
      result: {
        approved: true,
        warnings: [],
        artifacts: [{ name: 'design.png' }, { media_type: 'image/svg+xml' }],
      },
      cost_usd: 0,
    });

    const job = await cairn.client.confirm(jobView.parse(presented.body), 'approve', WAIT);
    expect(job.status).toBe('COMPLETED');
    const print = await pictureOf(cairn, job, 'print');
    expect(await print.metadata()).toMatchObject({ width: 3600, height: 4800, density: 300, hasAlpha: true });
    expectInOrder(await labelsOf(cairn, job), MAIN_FLOW);

    const { messages, jobs } = await cairn.client.history(job.conversation_id);
    expect(messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'assistant']);
    expect([messages[0]?.content, jobs]).toEqual([FOX, [job]]);
  });

  it('answers 202 at once without a wait, and draws the same design for the same seed', async () => {
    const drawn = async (seed: number) => {
      const { status, body } = await cairn.http('POST', '/chat/generate', {
        message: FOX,
        options: { seed },
      });
      expect([status, body.status]).toEqual([202, 'PLANNING']);
      return (await cairn.client.settle(body)).result?.artifacts.map(({ id }) => id);
    };
    const [first, again, other] = await Promise.all([7, 7, 8].map(drawn));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('says what the composer cannot draw, and tells the operator alone which setting would help', async () => {
    const job = await cairn.client.generate(
      { message: 'a photorealistic astrolabe poster', mode: 'auto' },
      WAIT,
    );
    const named = (await cairn.checkpoints(job.job_id))
      .filter(({ data }) => String(data.advice).includes('CAIRN_IMAGE_MODEL'))
      .map(({ data }) => data.code);
    expect(job.result?.warnings.map(({ code }) => code)).toEqual(expect.arrayContaining(named));
    expect(JSON.stringify(job.result?.warnings)).not.toContain('CAIRN_');
    expect(named).toEqual(expect.arrayContaining(['subject_not_drawn', 'style_unsupported']));
    expect(job.result?.approved).toBe(false);
  });

  it('runs a whole job over one WebSocket, with the same frames as SSE replays', async () => {
    const { send, until, frames } = await openSocket(cairn.url);
    send({ type: 'generate', message: HAT, request_id: 'r1' });
    const { conversation_id } = await until((frame) => frame.request_id === 'r1');
    expect((await until((frame) => frame.type === 'result')).result.artifacts[0].url).toMatch(
      /^\/artifacts\//,
    );
    send({ type: 'confirm' });
    await until((frame) => frame.status === 'COMPLETED');

    const live = frames.filter((frame) => frame.cursor);
    expect(new Set(live.map(({ type }) => type))).toEqual(
      new Set(['message', 'checkpoint', 'progress', 'status', 'result']),
    );
    expect(await framesUntil(conversation_id, 'COMPLETED')).toEqual(live);
  });

  it('resumes from any cursor with no gap and no repeat', async () => {
    const job = await cairn.client.confirm(
      await cairn.client.generate({ message: HAT }, WAIT),
      'approve',
      WAIT,
    );
    const all = await framesUntil(job.conversation_id, 'COMPLETED');
    for (const [index, { cursor }] of all.slice(0, -1).entries()) {
      // The two layouts tell the same frames, and share them out.
      if (index % 2 === Number(layout === 'embedded')) continue;
      const { socket, until } = await openSocket(
        cairn.url,
        `?conversation_id=${job.conversation_id}&after=${cursor}`,
      );
      expect(await until(() => true)).toEqual(all[index + 1]);
      socket.terminate();
    }
    const response = await fetch(`${cairn.url}/chat/events/${job.conversation_id}`, {
      headers: { 'last-event-id': all[9]!.cursor },
    });
    let text = '';
    for await (const chunk of response.body!)
      if ((text += Buffer.from(chunk).toString()).includes('data: ')) break;
    expect(/^id: (.*)$/m.exec(text)?.[1]).toBe(all[10]!.cursor);
  });

  it('lists jobs by status and metadata, a page at a time', async () => {
    const started = [];
    for (const n of [1, 2, 3])
      started.push(await cairn.client.generate({ message: HAT, metadata: { order: 77, n } }, WAIT));
    const query = { status: 'AWAITING_CONFIRMATION', metadata: { order: '77' }, limit: 2 } as const;
    const first = await cairn.client.jobs(query);
    const second = await cairn.client.jobs({ ...query, cursor: first.next_cursor! });
    expect([...first.items, ...second.items]).toEqual(started.reverse());
    expect(second.next_cursor).toBeNull();
  });

  it('searches checkpoints across jobs, the oldest first, a page at a time', async () => {
    await Promise.all([1, 2].map(() => cairn.client.generate({ message: 'a poster' }, WAIT)));
    const query = { event: 'pali.*.start', since: '15m' };
    const { items } = await cairn.client.checkpoints({ ...query, limit: 1000 });
    expect(new Set(items.map(({ event }) => event))).toEqual(
      new Set(['pali.session.start', 'pali.generate.start']),
    );
    expect(items.map(({ at }) => at)).toEqual(items.map(({ at }) => at).sort());
    const paged = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await cairn.client.checkpoints({ ...query, limit: 3, cursor });
      paged.push(...page.items);
      cursor = page.next_cursor;
    }
    expect(paged).toEqual(items);
    expect((await cairn.client.checkpoints({ severity: 'error' })).items).toEqual([]);
  });

  it("carries the caller's trace into every service", async () => {
    const traceId = '4bf92f3577b34da6a3ce929d0e0e4736';
    await cairn.http(
      'POST',
      '/chat/generate?wait=100',
      { message: FOX },
      { traceparent: `00-${traceId}-00f067aa0ba902b7-01` },
    );
    const services = () =>
      new Set(
        [...cairn.output.matchAll(new RegExp(`"trace_id":"${traceId}".*"service":"(\\w+)"`, 'g'))].map(
          ([, name]) => name,
        ),
      );
    await eventually(() => services().size >= 5);
    expect(services()).toEqual(new Set(['prompt', 'safety', 'genplan', 'evaluator', 'assembly']));
  });
});
