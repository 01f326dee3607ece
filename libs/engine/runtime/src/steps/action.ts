import type { z } from 'zod';
import {
  parseOrThrow,
  type ArtifactRef,
  type CallIntent,
  type CallOutcome,
  type Delta,
  type Failure,
  type Fields,
  type QuestionDraft,
  type Severity,
  type StepOutcome,
} from '#engine/contracts';
import type { ArtifactContent } from '#engine/event-log';
import type { OutputShape, Signature } from '#engine/pipeline';
import type { Config } from '../config/config.js';
import type { Demand } from '../scheduling/pools.js';
import type { Line } from '../scheduling/step-turns.js';

export type { ArtifactContent, Line };

export interface CallHandle {
  /** The provider's job id, when an earlier delivery began this call: fetch that job, and start none. */
  readonly resumeFrom: string | null;
  /** Journals the provider's job id. Await it as soon as the provider has given one. */
  readonly attach: (providerJobId: string) => Promise<void>;
}

export type CallResult<T> = { kind: 'done'; output: T } | Failure;

/** A job that has come to a result. */
export interface Version {
  id: string;
  input: Fields;
  result: Fields;
}

/** Whoever may not choose freely: a token, a delegated user, or a JWT without scopes. */
export interface StepGuest {
  /** It is an operator's own token, as the console holds. */
  readonly operator: boolean;
  /** Whether the pipeline itself names this value, which is then the operator's choice and not the guest's. */
  readonly isSpelledOut: (value: string) => boolean;
}

/** Everything that a step may touch. A handler keeps no state of its own. */
export interface StepContext {
  readonly conversationId: string;
  readonly jobId: string;
  /** The step's id, after those of the steps that enclose it. */
  readonly step: string;
  /** How often a loop has sent the job back over this step. 0 on the first pass. */
  readonly round: number;
  /** How many more times this step's loop may go back. */
  readonly loopsLeft: number;
  /** False in `auto` mode, once the questions have run out, and in steps that may not ask: use defaults. */
  readonly mayAsk: boolean;
  /** True for `POST /chat/preview`: nothing can be stored or called. */
  readonly preview: boolean;
  /** Set when a guest asked for the job. */
  readonly guest?: StepGuest | undefined;
  /** Aborts with a `CairnError` whose code is `step.timeout` or `step.stopped`. */
  readonly signal: AbortSignal;
  /** The configuration as it was when the job started. */
  readonly config: Config;

  checkpoint(event: string, data?: Fields, severity?: Severity): void;
  /** Records `<service>.progress` and moves the person's progress bar. */
  progress(stage: string, fraction: number): void;
  /** Shows a piece of a model's reply to the clients that ask for deltas. It is not stored. */
  delta(piece: Delta): void;

  /**
   * Runs `work` once this process has a place for it in a line, which users share fairly. The wait is not part of the
   * step's time. An abort ends it at once; work that has begun is left to end by itself, since it may have a cost to record.
   */
  inLine<T>(line: Line, work: () => Promise<T>, signal?: AbortSignal): Promise<T>;
  /** Like `setTimeout`, but by the step's own time, which leaves out waits in a line. Returns what cancels it. */
  after(ms: number, ring: () => void): () => void;

  readArtifact(id: string): Promise<ArtifactContent>;
  saveArtifact(content: ArtifactContent): Promise<ArtifactRef>;
  /** The results that this job's owner confirmed in the same pipeline, newest first. */
  confirmedResults(limit: number): Promise<Fields[]>;
  /** A job of this conversation, after up to `earlier` of those that presented a result before it. */
  versionsUpTo(jobId: string, earlier: number): Promise<Version[]>;

  /**
   * Runs another service's action as part of this attempt. Its checkpoints join this step's. It waits for an
   * absent service as long as the step lasts, or throws after `limitMs`.
   */
  invoke<T>(action: string, input: Fields, output: z.ZodType<T>, limitMs?: number): Promise<T>;

  /**
   * Makes a journalled call: `run` is entered only once the intent is committed, and not at all when the
   * call has already finished or is under way. Throws when the job is stopped, the budget is spent or the call is held
   * for review; let that pass.
   */
  call<T>(
    intent: CallIntent,
    output: z.ZodType<T>,
    run: (call: CallHandle) => Promise<CallOutcome>,
  ): Promise<CallResult<T>>;
}

export interface Action extends Signature {
  /** The part after the service's name: `check` in `safety.check`. */
  readonly name: string;
  readonly run: (input: unknown, context: StepContext) => Promise<StepOutcome>;
  readonly demand?: Demand;
}

/**
 * Declares one thing that a service can do for a pipeline. A thrown `CairnError` fails the step for
 * good; any other error is retried. With `output`, `cairn pipelines check` knows what later steps may read.
 */
export function defineAction<Input>(
  name: string,
  input: z.ZodType<Input>,
  handler: (input: Input, context: StepContext) => StepOutcome | Promise<StepOutcome>,
  output?: OutputShape,
): Action {
  return {
    name,
    input,
    output,
    run: async (raw, context) =>
      handler(parseOrThrow(input, raw, 'step.invalid_input', `The input of "${name}"`), context),
  };
}

/** Marks an action that takes much CPU or memory. A process runs only `CAIRN_HEAVY_STEPS` of those at once. */
export const heavy = (action: Action): Action => ({ ...action, demand: 'heavy' });

/** Marks an action that computes for milliseconds on the process's own thread. Those take turns, so that none holds up all. */
export const cpuBound = (action: Action): Action => ({ ...action, demand: 'cpu' });

export const done = (output: Fields): StepOutcome => ({ kind: 'done', output });
export const ask = (question: QuestionDraft): StepOutcome => ({ kind: 'ask', question });
