import type {
  Answer,
  CallIntent,
  CallOutcome,
  Decision,
  EventOf,
  Fields,
  Guest,
  Inbox,
  JobError,
  JobStatus,
  Metadata,
  QuestionDraft,
  Warning,
  WorkingStatus,
} from '#engine/contracts';
import { listOf, newestFirst, type Chain } from './chain.js';
import type { Items } from './items.js';

/** The last sign of life from one delivery. */
export interface Holder {
  token: string;
  at: number;
}

export type Activity =
  | { kind: 'pending' }
  | {
      kind: 'running';
      status: WorkingStatus;
      /** When the command is first due: its start, or the end of a retry's delay. */
      since: number;
      pickups: number;
      holder: Holder | null;
      /** How many checkpoints each delivery has on record. */
      reported: Readonly<Record<string, number>>;
    }
  | { kind: 'child' }
  | { kind: 'each' }
  | { kind: 'waiting'; since: number; until: number }
  | { kind: 'asking'; questionId: string; question: QuestionDraft }
  | {
      kind: 'held';
      holdId: string;
      code: string;
      detail: string;
      output: Fields | undefined;
      callId: string | undefined;
    }
  /** `holdId` is set where an operator decides. */
  | { kind: 'presenting'; message: string; holdId: string | undefined }
  | { kind: 'completed' }
  | { kind: 'skipped' }
  | { kind: 'failed'; code: string; detail: string; blocked: boolean };

export interface StepState {
  activity: Activity;
  /** Rises with every start and retry, across rounds, so that a late report never matches. */
  attempt: number;
  /** Retries spent since the step last started. */
  retries: number;
  /** How often a loop has gone back over the step. */
  round: number;
  /** The latest output. It outlives a loop's rewind, which is how the next round learns from the last. */
  output: Fields | null;
  /** For a child pipeline, the method that it runs. */
  method?: string;
  /** For an `each`, its latest run over a list. */
  items?: Items;
  /** For a `wait`, the signal that it has waited for. */
  signal?: string | undefined;
  warnings?: readonly Warning[] | undefined;
}

export interface Call {
  id: string;
  step: string;
  round: number;
  service: string;
  intent: CallIntent;
  providerJobId: string | null;
  holder: Holder;
  grantedAt: number;
  settledAt: number | null;
  outcome: CallOutcome | null;
  /** An operator allowed it to be made again after an unknown outcome. */
  repeatable: boolean;
}

/** A message to a job that presents a result or has ended. */
export interface Reply {
  seq: number;
  received: EventOf<'ReplyReceived'>;
  /** Null while it is being read. */
  read: (EventOf<'ReplyRead'> & { seq: number }) | null;
}

/** One job, folded from its events. */
export interface Job {
  id: string;
  conversationId: string;
  owner: string;
  pipeline: string;
  method: string;
  definition: string;
  parentJobId: string | null;
  input: Fields;
  metadata: Metadata;
  guest: Guest | undefined;
  budgetUsd: number;
  waitLimitMs: number;
  traceparent: string | undefined;

  status: JobStatus;
  error: JobError | null;
  steps: ReadonlyMap<string, StepState>;
  /** Rounds spent, by loop counter. */
  loops: ReadonlyMap<string, number>;
  /** By scope: the empty string for the job's own, a step's path for a child pipeline's. */
  results: ReadonlyMap<string, Fields>;
  answers: readonly Answer[];
  questionsAsked: number;
  itemsStarted: number;
  presented: boolean;
  /** False once a result was presented that may not be edited. */
  editable: boolean;
  decision: Decision | null;
  signals: ReadonlyMap<string, Inbox>;
  /** Those that can still matter to a decision. */
  calls: readonly Call[];
  /** The settled calls of items that have ended, put aside so that the next item costs what the first did. */
  pastCalls: { calls: Chain<Call>; count: number; usd: number };
  keptItems: NonNullable<EventOf<'JobStarted'>['kept_items']>;
  keptCalls: NonNullable<EventOf<'JobStarted'>['kept_calls']>;
  /** The action that has yet to read the request. */
  readWith: string | null;
  replies: readonly Reply[];

  firstSeq: number;
  lastSeq: number;
  createdAt: number;
  updatedAt: number;
}

export const UNTOUCHED: StepState = {
  activity: { kind: 'pending' },
  attempt: 0,
  retries: 0,
  round: 0,
  output: null,
};

export const stepState = (job: Job, path: string): StepState => job.steps.get(path) ?? UNTOUCHED;

export function withStep(job: Job, path: string, change: (step: StepState) => Partial<StepState>): Job {
  const step = stepState(job, path);
  return { ...job, steps: new Map(job.steps).set(path, { ...step, ...change(step) }) };
}

export type ActivityOf<Kind extends Activity['kind']> = Extract<Activity, { kind: Kind }>;

/** The steps that are doing one kind of thing, each with its path. */
export function stepsThatAre<Kind extends Activity['kind']>(
  job: Job,
  kind: Kind,
): (ActivityOf<Kind> & { path: string })[] {
  const is = (activity: Activity): activity is ActivityOf<Kind> => activity.kind === kind;
  const found = [];
  for (const [path, { activity }] of job.steps) if (is(activity)) found.push({ ...activity, path });
  return found;
}

/** The kinds of activity of a step that has begun, and has not ended. */
export const UNFINISHED = ['running', 'child', 'each', 'waiting', 'asking', 'held', 'presenting'] as const;

/** The reply that is being read. Until it is, nothing else may move the conversation. */
export function unreadReply({ replies }: Job): EventOf<'ReplyReceived'> | undefined {
  const last = replies.at(-1);
  return last?.read === null ? last.received : undefined;
}

/** What the job's reader had to guess. */
export const unsureOf = ({ input: { unsure } }: Job): string[] =>
  Array.isArray(unsure) ? unsure.map(String) : [];

/** Whether a job ended before its work did, and not at its owner's word. */
export const isResumable = ({ status, decision }: Job): boolean =>
  status === 'FAILED' || (decision !== 'reject' && (status === 'BLOCKED' || status === 'CANCELLED'));

/** The path of the child pipeline or the item that a step lies in. */
export const scopePathOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** What a call counts for: its cost where that is known, else its reservation. */
export function costOf({ outcome, intent }: Call): number {
  if (outcome === null || outcome.kind === 'unknown') return intent.reserved_usd;
  return outcome.cost_usd ?? (outcome.kind === 'failed' ? 0 : intent.reserved_usd);
}

/** Rounded to a millionth of a dollar, so that sums of cents compare as people expect. */
export const roundUsd = (usd: number): number => Math.round(usd * 1e6) / 1e6;

export const spentUsd = (job: Job): number =>
  roundUsd(job.calls.reduce((sum, call) => sum + costOf(call), job.pastCalls.usd));

/** In the order in which they were granted. */
export const allCalls = ({ calls, pastCalls }: Job): readonly Call[] =>
  pastCalls.count === 0
    ? calls
    : [...listOf(pastCalls.calls), ...calls].sort(
        (a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1),
      );

export function findCall({ calls, pastCalls }: Job, id: string): Call | undefined {
  const live = calls.find((call) => call.id === id);
  if (live) return live;
  for (const call of newestFirst(pastCalls.calls)) if (call.id === id) return call;
  return undefined;
}

/** What an operator has to decide: steps that are held, and results that need an operator's approval. */
export function reviewsOf(job: Job): { path: string; holdId: string; code: string; detail: string }[] {
  const approvals = stepsThatAre(job, 'presenting').flatMap(({ path, holdId, message }) =>
    holdId === undefined ? [] : { path, holdId, code: 'approval_required', detail: message },
  );
  return [...stepsThatAre(job, 'held'), ...approvals];
}

/** The engine's warnings on the completed steps inside a child pipeline or an item, or without one, on all. */
export function warningsWithin(job: Job, scopePath = ''): Warning[] {
  const prefix = scopePath && `${scopePath}/`;
  return [...job.steps].flatMap(([path, { activity, warnings = [] }]) =>
    activity.kind === 'completed' && path.startsWith(prefix) ? warnings : [],
  );
}
