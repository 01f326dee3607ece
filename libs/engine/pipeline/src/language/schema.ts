import { z } from 'zod';
import { fields, parseDurationMs, severity, workingStatus, type Fields } from '#engine/contracts';
import type { Template } from './expression.js';

const name = z.string().regex(/^[a-z][a-z0-9_]*$/, 'Use lower-case letters, digits and underscores');

const template: z.ZodType<Template> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(template), z.record(z.string(), template)]),
);
const templates = z.record(z.string(), template);
const condition = z.union([z.string(), z.boolean()]);

const duration = z.string().refine((text) => {
  const ms = parseDurationMs(text) ?? 0;
  return ms > 0 && ms <= 86_400_000;
}, 'Expected a time of at most a day, such as 30s or 10m');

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
});

const action = z.string().regex(/^[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*$/, 'Expected service.action');

export const actionStep = z.strictObject({
  ...workStep,
  action,
  input: templates.default({}),
  status: workingStatus.optional(),
  /** Whether the action may answer with a question. */
  asks: z.boolean().default(false),
  timeout: duration.default('60s'),
  max_retries: z.int().min(0).max(20).default(2),
  /** What follows once the retries are spent. */
  on_fail: z.enum(['fail', 'block', 'continue']).default('fail'),
  loop: loop.optional(),
});

export const askStep = z.strictObject({ ...workStep, ask: template });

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
  }),
});

const ending = z.strictObject({
  status: z.enum(['COMPLETED', 'BLOCKED', 'FAILED']).default('COMPLETED'),
  error: z.strictObject({ code: z.string(), detail: z.string() }).optional(),
  /** Laid over the job's result. For a child pipeline it is all that the parent sees. */
  result: templates.default({}),
});

export const endStep = z.strictObject({ ...everyStep, end: ending });

const branch = z.union([actionStep, askStep, childStep]);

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
  options: properties,
  loop_limits: z.record(name, z.int().min(0).max(100)).default({}),
  /** Asked before a job is accepted, and for previews. Its failure refuses the request. It can read `input`. */
  preflight: z.strictObject({ action, input: templates.default({}) }).optional(),
  /** How the pipeline ends when a step fails or is blocked. It can read `error`. */
  on_failure: ending.optional(),
  /** What a stopped job leaves in its result. */
  on_stop: ending.pick({ result: true }).optional(),
  /** The first method whose `when` holds is run. */
  methods: z.record(
    name,
    z.strictObject({
      description: z.string().optional(),
      when: condition.optional(),
      steps: z.array(z.union([actionStep, askStep, childStep, confirmStep, endStep, parallelGroup])).min(1),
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
export type ConfirmStep = z.infer<typeof confirmStep>;
export type EndStep = z.infer<typeof endStep>;
export type Ending = z.infer<typeof ending>;
export type ParallelGroup = z.infer<typeof parallelGroup>;
export type Pipeline = z.infer<typeof pipeline>;

/** The steps that make an output, and can stand on the todo list. */
export type WorkStep = ActionStep | AskStep | ChildStep;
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

/** The options' declared defaults, under the given values. */
export function withDefaults(declared: Pipeline['options'], given: Fields): Fields {
  const defaults = Object.entries(declared).flatMap(([key, schema]) =>
    'default' in schema ? [[key, schema.default] as const] : [],
  );
  return { ...Object.fromEntries(defaults), ...given };
}
