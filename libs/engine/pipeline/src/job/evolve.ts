import {
  hasEnded,
  isWorking,
  REPLY_STEP,
  REQUEST_STEP,
  type EventOf,
  type Fields,
  type JobEvent,
  type JobStatus,
  type RecordedEvent,
  type WorkingStatus,
} from '#engine/contracts';
import { eachStarted, itemEnded, itemStarted } from './evolve-items.js';
import { signalReceived, withSignalTaken, withSignalUsedUp } from './evolve-signals.js';
import { outputOfItems } from './items.js';
import {
  scopePathOf,
  stepsThatAre,
  stepState,
  UNFINISHED,
  unreadReply,
  UNTOUCHED,
  withStep,
  type Activity,
  type ActivityOf,
  type Call,
  type Job,
  type StepState,
} from './job.js';

export function evolve(before: Job | undefined, recorded: RecordedEvent): Job {
  const { event, seq, at } = recorded;
  if (event.type === 'JobStarted') return started(recorded, event);
  if (!before) throw new Error(`The job ${recorded.jobId} has a ${event.type} event before its start.`);
  const job = apply(before, event, recorded);
  return { ...job, status: statusOf(job), lastSeq: seq, updatedAt: at };
}

/** Folds the events of one job. */
export const fold = (events: readonly RecordedEvent[]): Job | undefined =>
  events.reduce<Job | undefined>(evolve, undefined);

/** Folds events of any number of jobs, which come back in the order that they first appear. */
export function foldAll(events: readonly RecordedEvent[]): Job[] {
  const jobs = new Map<string, Job>();
  for (const recorded of events) jobs.set(recorded.jobId, evolve(jobs.get(recorded.jobId), recorded));
  return [...jobs.values()];
}

function started({ jobId, conversationId, seq, at }: RecordedEvent, event: EventOf<'JobStarted'>): Job {
  return {
    id: jobId,
    conversationId,
    owner: event.owner,
    pipeline: event.pipeline,
    method: event.method,
    definition: event.definition,
    parentJobId: event.parent_job_id ?? null,
    input: event.input,
    metadata: event.metadata ?? {},
    guest: event.guest,
    budgetUsd: event.budget_usd,
    waitLimitMs: event.wait_limit_ms,
    traceparent: event.traceparent,
    status: 'PLANNING',
    error: null,
    steps: new Map(event.kept_loops?.steps.map(({ step, ...kept }) => [step, { ...UNTOUCHED, ...kept }])),
    loops: new Map(Object.entries(event.kept_loops?.spent ?? {})),
    results: new Map(),
    answers: event.answers ?? [],
    questionsAsked: 0,
    itemsStarted: 0,
    presented: false,
    editable: true,
    decision: null,
    signals: new Map(Object.entries(event.signals ?? {})),
    calls: [],
    pastCalls: { calls: null, count: 0, usd: 0 },
    keptItems: event.kept_items ?? [],
    keptCalls: event.kept_calls ?? [],
    readWith: event.read_with ?? null,
    replies: [],
    firstSeq: seq,
    lastSeq: seq,
    createdAt: at,
    updatedAt: at,
  };
}

function apply(job: Job, event: Exclude<JobEvent, { type: 'JobStarted' }>, { at, seq }: RecordedEvent): Job {
  switch (event.type) {
    case 'JobEnded':
      return ended(job, event);

    case 'StepStarted':
      return withStep(job, event.step, ({ attempt }) => ({
        activity: running(event.status ?? 'PLANNING', at),
        attempt: attempt + 1,
        retries: 0,
      }));
    case 'ChildStarted':
      return withStep(job, event.step, () => ({ activity: { kind: 'child' }, method: event.method }));
    case 'StepPickedUp':
      return withRunning(job, event.step, ({ pickups }) => ({
        pickups: pickups + 1,
        holder: { token: event.token, at },
      }));
    case 'StepProgressed':
      return withRunning(job, event.step, ({ reported }) => ({
        holder: { token: event.token, at },
        reported: {
          ...reported,
          [event.token]: (reported[event.token] ?? 0) + (event.checkpoints?.length ?? 0),
        },
      }));
    case 'StepRetried':
      return withStep(job, event.step, ({ activity, attempt, retries }) => ({
        activity: running(activity.kind === 'running' ? activity.status : 'PLANNING', event.not_before),
        attempt: attempt + 1,
        retries: retries + 1,
      }));
    case 'StepCompleted':
      return withStep(
        withResult(withSignalTaken(job, event), scopePathOf(event.step), event.result),
        event.step,
        (step) => ({
          activity: { kind: 'completed' },
          output: step.activity.kind === 'each' && step.items ? outputOfItems(step.items) : event.output,
          warnings: event.warnings,
        }),
      );
    case 'StepFailed': {
      const { step, code, detail, blocked = false } = event;
      return withStep(job, step, () => ({
        activity: { kind: 'failed', code, detail, blocked },
        output: null,
      }));
    }
    case 'StepSkipped':
      return withStep(job, event.step, () => ({ activity: { kind: 'skipped' }, output: null }));
    case 'StepsRewound':
      return rewound(job, event);

    case 'EachStarted':
      return eachStarted(job, event);
    case 'ItemStarted':
      return itemStarted(job, event);
    case 'ItemEnded':
      return itemEnded(job, event);

    case 'WaitStarted':
      return withStep(job, event.step, () => ({
        activity: { kind: 'waiting', since: at, until: event.until },
        signal: event.signal,
      }));
    case 'SignalReceived':
      return signalReceived(job, event);

    case 'StepHeld': {
      const { step, code, detail, output, call_id: callId } = event;
      return withActivity(job, step, { kind: 'held', holdId: `hold-${seq}`, code, detail, output, callId });
    }
    case 'ReviewDecided': {
      const { activity } = stepState(job, event.step);
      const callId = activity.kind === 'held' && event.decision === 'approve' ? activity.callId : undefined;
      return withCall(withActivity(job, event.step, { kind: 'pending' }), callId, { repeatable: true });
    }

    case 'QuestionAsked':
      return {
        ...withActivity(job, event.step, {
          kind: 'asking',
          questionId: event.question_id,
          question: event.question,
        }),
        questionsAsked: job.questionsAsked + 1,
      };
    case 'QuestionAnswered':
      return {
        ...withActivity(job, event.answer.step, { kind: 'pending' }),
        input: { ...job.input, ...event.input },
        method: event.method,
        answers: [...job.answers, event.answer],
        readWith: event.read_with ?? job.readWith,
      };

    case 'RequestRead':
      return {
        ...withActivity(job, REQUEST_STEP, { kind: 'pending' }),
        input: { ...job.input, ...event.input },
        method: event.method,
        readWith: null,
      };
    case 'ReplyReceived':
      return {
        // Each reply is a round of its own, and so has its own calls.
        ...withStep(job, REPLY_STEP, () => ({ activity: { kind: 'pending' }, round: job.replies.length })),
        replies: [...job.replies, { seq, received: event, read: null }],
      };
    case 'ReplyRead': {
      const { question } = event;
      const questionId = `${job.id}.r${job.replies.length}`;
      return {
        ...withActivity(
          job,
          REPLY_STEP,
          question ? { kind: 'asking', questionId, question } : { kind: 'pending' },
        ),
        replies: job.replies.map((reply) => (reply.read ? reply : { ...reply, read: { ...event, seq } })),
      };
    }

    case 'ResultPresented':
      return {
        ...withActivity(withResult(job, scopePathOf(event.step), event.result), event.step, {
          kind: 'presenting',
          message: event.message,
          holdId: event.by === 'operator' ? `hold-${seq}` : undefined,
        }),
        presented: true,
        editable: event.edits !== false,
      };
    case 'ResultDecided':
      return {
        ...withStep(job, event.step, () => ({
          activity: { kind: 'completed' },
          output: { decision: event.decision },
        })),
        decision: event.decision,
      };

    case 'CallGranted': {
      const holder = { token: event.token, at };
      const call: Call = {
        id: event.call_id,
        step: event.step,
        round: stepState(job, event.step).round,
        service: event.service,
        intent: event.intent,
        providerJobId: event.intent.provider_job_id ?? null,
        holder,
        grantedAt: at,
        settledAt: null,
        outcome: null,
        repeatable: false,
      };
      return { ...withRunning(job, event.step, () => ({ holder })), calls: [...job.calls, call] };
    }
    case 'CallAttached':
      return withCall(job, event.call_id, {
        providerJobId: event.provider_job_id,
        holder: { token: event.token, at },
      });
    case 'CallSettled':
      return withCall(job, event.call_id, { outcome: event.outcome, settledAt: at });
  }
}

/** A sleep of at most this long counts as work, so that a caller who waits for the job goes on waiting. */
const PAUSE_MS = 300_000;

function statusOf(job: Job): JobStatus {
  if (hasEnded(job.status) || unreadReply(job)) return job.status;
  const kinds = new Set<Activity['kind'] | 'pausing'>();
  for (const { activity, signal } of job.steps.values()) {
    if (activity.kind === 'running') return activity.status;
    if (activity.kind === 'presenting' && activity.holdId !== undefined) kinds.add('held');
    if (activity.kind === 'waiting' && signal === undefined && activity.until - activity.since <= PAUSE_MS)
      kinds.add('pausing');
    kinds.add(activity.kind);
  }
  if (kinds.has('held')) return 'AWAITING_REVIEW';
  if (kinds.has('asking')) return 'AWAITING_CLARIFICATION';
  if (kinds.has('presenting')) return 'AWAITING_CONFIRMATION';
  if (kinds.has('pausing')) return isWorking(job.status) ? job.status : 'PLANNING';
  if (kinds.has('waiting')) return 'AWAITING_SIGNAL';
  // Between two events of one commit. The status stands until the next of them changes it.
  return isWorking(job.status) || job.status === 'AWAITING_CONFIRMATION' ? job.status : 'PLANNING';
}

function ended(job: Job, event: EventOf<'JobEnded'>): Job {
  const unfinished = UNFINISHED.flatMap((kind) => stepsThatAre(job, kind).map(({ path }) => path));
  return {
    ...unfinished.reduce(
      (rest, path) => withActivity(rest, path, { kind: 'pending' }),
      withResult(job, '', event.result),
    ),
    status: event.status,
    error: event.error ?? null,
    // A no that the pipeline went on from is not what ended it.
    decision:
      event.cause === 'rejected' ? 'reject' : event.cause && job.decision === 'reject' ? null : job.decision,
  };
}

function rewound(job: Job, { steps, loop, signals = [] }: EventOf<'StepsRewound'>): Job {
  const loops = new Map(job.loops);
  // A loop inside the rewound stretch starts counting anew.
  for (const path of steps) if (path !== loop) loops.delete(path);
  if (loop !== undefined) loops.set(loop, (loops.get(loop) ?? 0) + 1);
  const reset = ({ round, output }: StepState): Partial<StepState> =>
    loop === undefined
      ? { activity: { kind: 'pending' }, output: null }
      : { activity: { kind: 'pending' }, output, round: round + 1 };
  const usedUp = signals.reduce<Job>(withSignalUsedUp, { ...job, loops });
  return steps.reduce((rest, path) => withStep(rest, path, reset), usedUp);
}

const running = (status: WorkingStatus, since: number): Activity => ({
  kind: 'running',
  status,
  since,
  pickups: 0,
  holder: null,
  reported: {},
});

const withActivity = (job: Job, path: string, activity: Activity): Job =>
  withStep(job, path, () => ({ activity }));

function withRunning(
  job: Job,
  path: string,
  change: (activity: ActivityOf<'running'>) => Partial<ActivityOf<'running'>>,
): Job {
  const { activity } = stepState(job, path);
  return activity.kind === 'running' ? withActivity(job, path, { ...activity, ...change(activity) }) : job;
}

function withCall(job: Job, id: string | undefined, change: Partial<Call>): Job {
  return { ...job, calls: job.calls.map((call) => (call.id === id ? { ...call, ...change } : call)) };
}

function withResult(job: Job, scope: string, fields: Fields | undefined): Job {
  if (fields === undefined) return job;
  return { ...job, results: new Map(job.results).set(scope, { ...job.results.get(scope), ...fields }) };
}
