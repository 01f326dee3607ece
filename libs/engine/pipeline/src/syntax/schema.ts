import { z } from 'zod';
import {
  fields,
  parseDurationMs,
  severity,
  signalSender,
  workingStatus,
  type Fields,
} from '#engine/contracts';
import type { Template } from './expression.js';

const name = z.string().regex(/^[a-z][a-z0-9_]*$/, 'Use lower-case letters, digits and underscores');

const template: z.ZodType<Template> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(template), z.record(z.string(), template)]),
);
const templates = z.record(z.string(), template);
const condition = z.union([z.string(), z.boolean()]);

const timeOfAtMost = (days: number, expected: string): z.ZodString =>
  z.string().refine((text) => {
    const ms = parseDurationMs(text) ?? 0;
    return ms > 0 && ms <= days * 86_400_000;
  }, `Expected a time of at most ${expected}`);

const declaredCheckpoints = z
  .array(
    z.strictObject({
      event: z.string(),
      when: condition.optional(),
      /** Graver levels belong to failures and to workers, where the search for errors looks for them. */
      severity: severity.extract(['debug', 'info', 'warning']).optional(),
      data: templates.optional(),
    }),
  )
  .optional();

const everyStep = {
  id: name,
  description: z.string().optional(),
  /** The step is skipped unless this holds. */
  when: condition.optional(),
};

const workStep = {
  ...everyStep,
  /** False keeps the step off the todo list. */
  todo: z.boolean().default(true),
  /** What the todo list shows of the output. By default, all of it. */
  summary: templates.optional(),
  /** Laid over the job's result when the step completes. */
  result: templates.optional(),
  checkpoints: z
    .strictObject({
      start: declaredCheckpoints,
      asked: declaredCheckpoints,
      complete: declaredCheckpoints,
      blocked: declaredCheckpoints,
    })
    .optional(),
};

const loop = z.strictObject({
  back_to: name,
  when: condition,
  /** A number of rounds, or the name of one of `loop_limits`, which loops may share. */
  limit: z.union([z.int().min(1).max(100), name]),
  /** A loop that would have gone on leaves a warning on the result, unless this is `ignore`. */
  at_limit: z.enum(['warn', 'ignore']).optional(),
});

const action = z.string().regex(/^[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*$/, 'Expected service.action');

export const actionStep = z.strictObject({
  ...workStep,
  action,
  input: templates.default({}),
  status: workingStatus.optional(),
  /** Whether the action may answer with a question. */
  asks: z.boolean().default(false),
  timeout: timeOfAtMost(1, 'a day, such as 30s or 10m').default('60s'),
  max_retries: z.int().min(0).max(20).default(2),
  /** What follows once the retries are spent. */
  on_fail: z.enum(['fail', 'block', 'continue']).default('fail'),
  loop: loop.optional(),
});

export const askStep = z.strictObject({
  ...workStep,
  ask: template,
  /** Asks even under `mode: auto`, and past `max_questions`. */
  required: z.boolean().optional(),
});

export const waitStep = z.strictObject({
  ...workStep,
  wait: z
    .strictObject({
      signal: name.optional(),
      /** A year, unless it is given. */
      timeout: timeOfAtMost(366, 'a year, such as 15m or 3d').optional(),
      /** Who may send the signal, beside those who are trusted more. By default, `key`. */
      from: signalSender.optional(),
    })
    .refine(({ signal, timeout }) => (signal ?? timeout) !== undefined, 'Give a signal, a timeout, or both'),
  loop: loop.optional(),
});

const eachHead = z.strictObject({
  ...workStep,
  each: z.strictObject({
    /** A list, or a number of items. */
    in: template,
    /** The name under which the steps read the item. */
    as: name.default('item'),
    at_once: z.int().min(1).max(100).default(4),
    on_fail: z.enum(['fail', 'continue']).default('fail'),
    /** What stands for an item in the output. By default, its steps' outputs by id. */
    keep: template.optional(),
    /** What stands for an item that failed, in place of null. It can read `error`. */
    instead: template.optional(),
  }),
  loop: loop.optional(),
});

export const eachStep: z.ZodType<EachStep> = eachHead.extend({
  steps: z.array(z.lazy(() => z.union([branch, parallelGroup]))).min(1),
});

export const childStep = z.strictObject({
  ...workStep,
  pipeline: name,
  input: templates.default({}),
  loop: loop.optional(),
});

export const confirmStep = z.strictObject({
  ...everyStep,
  confirm: z.strictObject({
    message: z.string(),
    result: templates.default({}),
    on_reject: z.enum(['cancel', 'continue']).default('cancel'),
    /** An edit reruns from this step. Without it, an edit runs the whole pipeline again. */
    edit_from: name.optional(),
    /** Who decides. By default, the job's owner. */
    by: z.enum(['owner', 'operator']).optional(),
    /** False refuses edits of the result. */
    edits: z.boolean().optional(),
  }),
});

const ending = z.strictObject({
  status: z.enum(['COMPLETED', 'BLOCKED', 'FAILED']).default('COMPLETED'),
  error: z.strictObject({ code: z.string(), detail: z.string() }).optional(),
  /** Laid over the job's result. For a child pipeline it is all that the parent sees. */
  result: templates.default({}),
});

export const endStep = z.strictObject({ ...everyStep, end: ending });

const branch = z.union([actionStep, askStep, childStep, waitStep, eachStep]);

export const parallelGroup = z.strictObject({
  /** Lets a loop go back to all of the branches. */
  id: name.optional(),
  parallel: z.array(branch).min(2),
  /** When this holds, the branches run one after another. */
  in_order: condition.default(false),
});

/** JSON Schemas by field name. */
const properties = z.record(z.string(), fields).default({});

export const pipeline = z.strictObject({
  description: z.string().default(''),
  /** How the gateway reads messages: `plain` takes them as they are, and a product may bring others. */
  dialogue: z.string().min(1).default('plain'),
  max_message_length: z.int().min(1).max(200_000).default(10_000),
  max_questions: z.int().min(0).max(20).default(3),
  /** Configuration files, or folders with a closing slash, that are pinned with each job. */
  uses: z.array(z.string()).default([]),
  context: properties,
  /** The context fields without which a request is refused. */
  required: z.array(z.string()).optional(),
  options: properties,
  loop_limits: z.record(name, z.int().min(0).max(100)).default({}),
  /** Asked before a job is accepted, and for previews. Its failure refuses the request. It can read `input`. */
  preflight: z.strictObject({ action, input: templates.default({}) }).optional(),
  /** How the pipeline ends when a step fails or is blocked. It can read `error`. */
  on_failure: ending.optional(),
  /** What a stopped job leaves in its result. */
  on_stop: ending.pick({ result: true }).optional(),
  /** Whether a finished result can be carried out. The reply "run it" then starts a job with `input.run` and `input.base`. */
  runnable: condition.optional(),
  /** The first method whose `when` holds is run. */
  methods: z.record(
    name,
    z.strictObject({
      description: z.string().optional(),
      when: condition.optional(),
      steps: z.array(z.union([...branch.options, confirmStep, endStep, parallelGroup])).min(1),
    }),
  ),
});

export const pipelineFile = z.object({ pipelines: z.record(name, pipeline) });

/** For editors. `config/pipeline.schema.json` is a copy of it. */
export const pipelineJsonSchema = (): Fields => ({
  title: 'Cairn pipelines',
  ...z.toJSONSchema(pipelineFile, { io: 'input', target: 'draft-7', reused: 'ref' }),
});

export type ActionStep = z.infer<typeof actionStep>;
export type AskStep = z.infer<typeof askStep>;
export type ChildStep = z.infer<typeof childStep>;
export type WaitStep = z.infer<typeof waitStep>;
export interface EachStep extends z.infer<typeof eachHead> {
  steps: (WorkStep | ParallelGroup)[];
}
export type ConfirmStep = z.infer<typeof confirmStep>;
export type EndStep = z.infer<typeof endStep>;
export type Ending = z.infer<typeof ending>;
export interface ParallelGroup {
  id?: string | undefined;
  parallel: WorkStep[];
  in_order: string | boolean;
}
export type Pipeline = z.infer<typeof pipeline>;

/** The steps that make an output, and can stand on the todo list. */
export type WorkStep = ActionStep | AskStep | ChildStep | WaitStep | EachStep;
export type Step = WorkStep | ConfirmStep | EndStep;
export type Stage = Step | ParallelGroup;

/** Everything that a job runs on. It is stored once, and the job names it by its hash. */
export const definition = z.object({
  /** The job's pipeline, and those that it runs as children. */
  pipelines: z.record(z.string(), pipeline),
  files: fields,
});
export interface Definition {
  pipelines: Record<string, Pipeline>;
  files: Fields;
}

export const isWorkStep = (step: Step): step is WorkStep => 'todo' in step;

const flattened = new WeakMap<readonly Stage[], readonly Step[]>();

/** The steps of some stages, with parallel branches in their order. Every decision asks, so it is kept. */
export function flatten(stages: readonly Stage[]): readonly Step[] {
  const steps =
    flattened.get(stages) ??
    stages.flatMap((stage): Step[] => ('parallel' in stage ? stage.parallel : [stage]));
  flattened.set(stages, steps);
  return steps;
}

/** The steps of some stages, with those inside each `each`. */
export const stepsAtAnyDepth = (stages: readonly Stage[]): Step[] =>
  flatten(stages).flatMap((step) => [step, ...('each' in step ? stepsAtAnyDepth(step.steps) : [])]);

/** The steps of all of a pipeline's methods. */
export const stepsOf = ({ methods }: Pipeline): Step[] =>
  Object.values(methods).flatMap(({ steps }) => stepsAtAnyDepth(steps));

/** The options' declared defaults, under the given values. */
export function withDefaults(declared: Pipeline['options'], given: Fields): Fields {
  const defaults = Object.entries(declared).flatMap(([key, schema]) =>
    'default' in schema ? [[key, schema.default] as const] : [],
  );
  return { ...Object.fromEntries(defaults), ...given };
}
