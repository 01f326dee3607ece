import { expect, it } from 'vitest';
import { FAKE_KEY } from '#ai/providers/testing';
import { CairnClient } from '#client';
import { openLog, readSettings } from '#engine/runtime';
import { eventually, startCairn, WAIT } from '../support/cairn.js';
import { useImageProvider } from '../support/image.js';
import { startReceiver } from '../support/receiver.js';

const TRACE_ID = '4bf92f3577b34da6a3ce929d0e0e4736';
const CALLER_SPAN = '00f067aa0ba902b7';
const provider = useImageProvider('replicate');

interface Attribute {
  key: string;
  value: Record<string, unknown>;
}
interface Span {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  attributes: Attribute[];
  events: { name: string }[];
}
const valuesOf = (attributes: Attribute[]) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

function spansIn(bodies: string[]) {
  const resources: { resource: { attributes: Attribute[] }; scopeSpans: { spans: Span[] }[] }[] =
    bodies.flatMap((body) => JSON.parse(body).resourceSpans ?? []);
  return resources.flatMap(({ resource, scopeSpans }) =>
    scopeSpans.flatMap(({ spans }) =>
      spans.map((span) => ({ ...span, service: valuesOf(resource.attributes)['service.name'] })),
    ),
  );
}

it(
  "keeps one trace and one owner across services, a pause and a restart, with nobody's words in it",
  { timeout: 240_000 },
  async () => {
    const collector = await startReceiver();
    const otel = {
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_BSP_SCHEDULE_DELAY: '200',
      OTEL_METRIC_EXPORT_INTERVAL: '1000',
    };
    const cairn = await startCairn({ layout: 'distributed', env: { ...provider.env, ...otel } });
    const headers = { traceparent: `00-${TRACE_ID}-${CALLER_SPAN}-01`, 'cairn-user': 'tenant' };
    const { body: asking } = await cairn.http(
      'POST',
      '/chat/generate?wait=100',
      { message: 'a narwhal poster' },
      headers,
    );
    // Only these two could remember the job.
    await Promise.all(['gateway', 'planner'].map((name) => cairn.kill(name, 'SIGTERM')));
    await cairn.start();
    const job = await new CairnClient({ url: cairn.url, user: 'tenant' }).message(
      asking,
      { value: 'flat' },
      WAIT,
    );

    const bodies = () => collector.posts.map(({ body }) => body);
    const live = () => spansIn(bodies()).filter(({ traceId }) => traceId === TRACE_ID);
    const isWhole = (spans: Span[], root?: string) =>
      spans.every(
        ({ parentSpanId: parent }) => parent === root || spans.some(({ spanId }) => spanId === parent),
      );
    const eventsOf = (spans: Span[]) => spans.flatMap(({ events }) => events.map(({ name }) => name));
    const expected = [
      'pali.clarification.sent',
      'pali.generation.auto_resuming',
      'genplan.model.selected',
      'assembly.execution.complete',
      'evaluator_v2.result_eval.approved',
      'pali.result.presenting',
    ];
    await eventually(
      () => expected.every((name) => eventsOf(live()).includes(name)) && isWhole(live(), CALLER_SPAN),
    );
    expect(new Set(live().map(({ service }) => service)).size).toBe(7);
    expect(
      valuesOf(live().find(({ name }) => name.startsWith('generate_content'))!.attributes),
    ).toMatchObject({ 'gen_ai.provider.name': 'replicate', 'cairn.call.cost_usd': 0.05 });
    expect(valuesOf(live().find(({ name }) => name === 'prompt.build')!.attributes)).toMatchObject({
      'messaging.operation.type': 'process',
    });

    const metrics = [
      'cairn.jobs',
      'cairn.step.duration',
      'cairn.queue.depth',
      'cairn.gate.verdicts',
      'cairn.spend',
    ];
    await eventually(() =>
      metrics.every((name) => bodies().some((body) => body.includes(`"name":"${name}"`))),
    );
    for (const secret of ['narwhal', FAKE_KEY]) expect(bodies().join()).not.toContain(secret);
    expect(cairn.output).toMatch(
      new RegExp(
        `"severity":"info".*"trace_id":"${TRACE_ID}","event":"job.status.updated","job_id":"${job.job_id}".*"message":`,
      ),
    );

    const log = await openLog(readSettings(cairn.env));
    expect(await log.database.sql.query('SELECT owner FROM spend UNION SELECT owner FROM artifacts')).toEqual(
      [{ owner: 'local/tenant' }],
    );
    await log.close();

    const rebuilt = spansIn([(await cairn.cli(['traces', 'export', job.job_id])).stdout]);
    expect(isWhole(rebuilt)).toBe(true);
    expect(rebuilt.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['job image', 'assembly.generate', 'generate_content test/painter']),
    );
    expect(eventsOf(rebuilt)).toEqual(expect.arrayContaining(expected));
  },
);
