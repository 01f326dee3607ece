import {
  readEvent,
  EVENT_VERSION,
  type Fields,
  type RecordedEvent,
  type StepOutcome,
  type WorkerReport,
} from '#engine/contracts';
import { Draft, type Lease } from '../decide/draft.js';
import { moveJob, startJob } from '../decide/person-commands.js';
import { ordersAfter, sweep } from '../decide/resume.js';
import type { Span } from '../decide/uptime.js';
import { receiveReport } from '../decide/worker-reports.js';
import { foldAll } from '../job/evolve.js';
import { stepsThatAre, stepState } from '../job/job.js';
import { definitionOf, parsePipelines } from '../syntax/parse.js';
import { jobViewOf } from '../views/job-view.js';

const fromPerson = { owner: 'ada', conversation_id: 'c', request: { route: 'test' } };

/**
 * One conversation on the pipeline `main`. State is never built by hand, nor even kept: before each
 * decision it is folded anew from events that have been through JSON.
 */
export class Scenario {
  now = 1_000_000;
  leases: Lease[] = [];
  private readonly earlierUptime: Span[] = [];
  private upSince = 0;
  readonly log: RecordedEvent[] = [];
  /** What the last decision recorded. */
  events: RecordedEvent[] = [];
  readonly definition;

  constructor(yaml: string) {
    this.definition = definitionOf('main', parsePipelines([{ path: 'test.yaml', text: yaml }]), {});
  }

  get jobs() {
    return foldAll(this.log);
  }

  get job() {
    return this.jobs.at(-1)!;
  }

  get view() {
    return jobViewOf(this.job, this.definition);
  }

  /** The last decision's events, as "Type step". */
  get happened() {
    return this.events.map(({ event }) => ('step' in event ? `${event.type} ${event.step}` : event.type));
  }

  get running() {
    return stepsThatAre(this.job, 'running').map(({ path }) => path);
  }

  get orders() {
    return ordersAfter(this.events, this.job, this.definition);
  }

  start(input: Fields = {}, more: Fields = {}) {
    const command = {
      ...fromPerson,
      type: 'start' as const,
      new_conversation: false,
      job_id: `job${this.jobs.length + 1}`,
      pipeline: 'main',
      origin: 'generate' as const,
      input: { message: 'hello', options: {}, ...input },
      artifact_ids: [],
      ...more,
    };
    this.decide((draft) =>
      startJob(draft, command, {
        definition: 'd',
        budgetUsd: 1,
        waitLimitMs: 3_600_000,
        traceparent: undefined,
      }),
    );
    return this;
  }

  fork(from_step: string, input: Fields = {}) {
    return this.start(
      { ...this.job.input, ...input },
      { origin: 'fork', parent_job_id: this.job.id, from_step },
    );
  }

  resume(input: Fields = {}) {
    const takeUp = { origin: 'fork', parent_job_id: this.job.id, take_up: 'resume' };
    return this.start({ ...this.job.input, ...input }, takeUp);
  }

  signal(name: string, payload: unknown = {}, sender = 'key', key?: string) {
    return this.move({ type: 'signal', job_id: this.job.id, name, payload, sender, key, by: 'shop' });
  }

  /** Makes a paid call for a running step. Tells whether the provider had to be asked. */
  pay(step: string, usd: number) {
    const intent = { name: 'call', provider: 'p', model: 'm', reserved_usd: usd, on_unknown: 'review' };
    const reply = this.report(step, { type: 'request_call', service: 'a', intent });
    if (reply.kind !== 'granted') return false;
    const outcome = { kind: 'done', output: {}, cost_usd: usd };
    this.report(step, { type: 'settle_call', call_id: reply.call_id, outcome });
    return true;
  }

  answer(question_id: string, answer: string, input: Fields = {}) {
    return this.move({ type: 'answer', question_id, answer, input, artifact_ids: [] });
  }

  move(command: Fields) {
    this.decide((draft) => moveJob(draft, { ...fromPerson, ...command } as Parameters<typeof moveJob>[1]));
    return this;
  }

  report(step: string, report: Fields) {
    const { attempt } = stepState(this.job, step);
    const whole = {
      conversation_id: 'c',
      job_id: this.job.id,
      step,
      attempt,
      token: 't1',
      checkpoints: [],
      offset: 0,
      ...report,
    };
    return this.decide((draft) => receiveReport(draft.find(whole.job_id)!, whole as WorkerReport));
  }

  finish(step: string, outcome: StepOutcome, more: Fields = {}) {
    this.report(step, { type: 'finish', outcome, ...more });
    return this;
  }

  done(step: string, output: Fields = {}) {
    return this.finish(step, { kind: 'done', output });
  }

  switchOffFor(ms: number) {
    this.earlierUptime.push({ from: this.upSince, to: this.now });
    this.upSince = this.now += ms;
    return this;
  }

  sweepAfter(ms: number) {
    this.now += ms;
    return this.decide((draft) =>
      sweep(draft.latest!, [...this.earlierUptime, { from: this.upSince, to: this.now }]),
    );
  }

  private decide<T>(decision: (draft: Draft) => T) {
    const { jobs, now, leases } = this;
    const conversation = {
      id: 'c',
      head: this.log.length,
      latestJobId: jobs.at(-1)?.id ?? null,
      jobs: new Map(jobs.map((job) => [job.id, job])),
    };
    const draft = new Draft(conversation, { now, leases, definition: () => this.definition });
    const value = decision(draft);
    this.events = draft.events.map(({ event: { type, ...data }, ...place }) => ({
      ...place,
      event: readEvent(type, EVENT_VERSION, JSON.parse(JSON.stringify(data))),
    }));
    this.log.push(...this.events);
    return value;
  }
}

/** A scenario on one method, given as lines of YAML steps. `more` goes beside `main`, under `pipelines`. */
export const given = (steps: string[], { settings = '', more = '' } = {}) =>
  new Scenario(`
pipelines:
  main:
    ${settings}
    methods:
      only:
        steps: [${steps.join(', ')}]
  ${more}`);

export const failure = (retryable: boolean, more = {}): StepOutcome => ({
  kind: 'failed',
  code: 'boom',
  detail: 'It broke.',
  retryable,
  ...more,
});

export const question = (field: string): StepOutcome => ({
  kind: 'ask',
  question: { field, content: `Which ${field}?`, selector_id: null, missing_fields: [field], options: [] },
});
