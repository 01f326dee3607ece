import type { EventOf, Fields, RecordedEvent, RequestRecord, Severity } from '#engine/contracts';
import { spentUsd, stepState, type Job } from '../job/job.js';
import { findStep, isReadingStep, variablesOf } from '../job/scope.js';
import { evaluateFields, holds } from '../syntax/expression.js';
import { isWorkStep, type Definition, type WorkStep } from '../syntax/schema.js';
import {
  adviceIn,
  isoTime,
  progressOf,
  questionViewOf,
  resultOf,
  resultViewOf,
  todosOf,
} from './job-view.js';

export interface Checkpoint {
  event: string;
  data: Fields;
  severity?: Severity | undefined;
  /** A worker's own time. Without it, the event's. */
  at?: number;
}

/** One event, with the job on either side of it. */
export interface Transition {
  recorded: RecordedEvent;
  before: Job | undefined;
  job: Job;
  definition: Definition;
}

const mark = (event: string, data: Fields = {}, severity?: Severity): Checkpoint => ({
  event,
  data,
  severity,
});

/**
 * The checkpoints that one event stands for. Only the workers' are stored; those of the gateway
 * ("pali") and of the planner follow from what happened. One that is graver than `info` must also be
 * in `checkpoint-signs.ts`, or a search by severity passes it over.
 */
export function checkpointsOf(transition: Transition): Checkpoint[] {
  const { event } = transition.recorded;
  const { job, definition } = transition;
  const reported = 'checkpoints' in event ? (event.checkpoints ?? []) : [];
  switch (event.type) {
    case 'JobStarted':
      return jobStarted(event, job, definition);
    case 'JobEnded':
      return jobEnded(event, transition);
    case 'StepStarted':
    case 'ChildStarted':
    case 'EachStarted':
      return isReadingStep(event.step) ? [] : stepStarted(event.step, transition);
    case 'WaitStarted': {
      const data = { checkpoint_id: event.step, signal: event.signal ?? null, until: isoTime(event.until) };
      return [...stepStarted(event.step, transition), mark('planner_v2.wait.started', data)];
    }
    case 'SignalReceived':
      return [mark('planner_v2.signal.received', { name: event.name, sent_by: event.by })];
    case 'ItemStarted':
      return [];
    case 'ItemEnded': {
      const { step, index, error = null } = event;
      return [
        mark('planner_v2.item.ended', { checkpoint_id: step, index, error }, error ? 'warning' : 'info'),
      ];
    }
    case 'StepPickedUp':
      return [mark('planner_v2.checkpoint.picked_up', { checkpoint_id: event.step })];
    case 'StepProgressed':
      return reported;
    case 'StepRetried': {
      const { step, code, detail, not_before: notBefore } = event;
      const data = { checkpoint_id: step, code, error: detail, delay_ms: notBefore - job.updatedAt };
      return [...reported, mark('planner_v2.checkpoint.retrying', data, 'warning')];
    }
    case 'StepCompleted':
      return [
        ...reported,
        ...(event.reused
          ? [
              mark('planner_v2.checkpoint.reused', {
                checkpoint_id: event.step,
                parent_job_id: job.parentJobId,
              }),
            ]
          : declared('complete', event.step, transition)),
        ...adviceMarks(event.warnings),
        ...todoMark('completed', event.step, transition),
      ];
    case 'StepFailed':
      return [
        ...reported,
        ...(event.blocked ? declared('blocked', event.step, transition) : []),
        ...todoMark(
          'failed',
          event.step,
          transition,
          { error: event.detail },
          event.blocked ? 'warning' : 'error',
        ),
      ];
    case 'StepSkipped':
      return todoMark('skipped', event.step, transition);
    case 'StepsRewound':
      return [
        mark('planner_v2.checkpoint.rewound', {
          checkpoint_ids: event.steps,
          loop: event.loop !== undefined,
        }),
      ];
    case 'StepHeld':
      return [
        ...reported,
        mark(
          'planner_v2.review.requested',
          { checkpoint_id: event.step, code: event.code, detail: event.detail },
          'warning',
        ),
      ];
    case 'ReviewDecided':
      return [
        mark('planner_v2.review.decided', {
          checkpoint_id: event.step,
          decision: event.decision,
          ...(event.by !== undefined && { decided_by: event.by }),
        }),
      ];
    case 'QuestionAsked':
      return [...reported, ...declared('asked', event.step, transition), ...questionAsked(event, job)];
    case 'QuestionAnswered':
      return [
        mark('pali.chat_turn.start', { conversation_id: job.conversationId }),
        ...inputRead(event.request),
        mark('pali.generation.auto_resuming', { conversation_id: job.conversationId }),
        mark('pali.generation.internal_trigger', { job_id: job.id, conversation_id: job.conversationId }),
        mark('pali.chat_turn.complete', { conversation_id: job.conversationId }),
        ...orchestrationStarted(job),
      ];
    case 'RequestRead':
      return [...reported, mark('planner_v2.request.read', { read_by: event.read_by, method: event.method })];
    case 'ReplyReceived':
      return [];
    case 'ReplyRead': {
      const { intent, read_by = null, led_to = null } = event;
      return [
        ...reported,
        ...adviceMarks(event.warnings),
        mark('planner_v2.reply.read', { intent, read_by, led_to }),
      ];
    }
    case 'ResultPresented': {
      const { artifacts = [], approved } = resultViewOf(job) ?? {};
      return [
        ...allComplete(job, definition),
        ...adviceMarks(resultOf(job)?.warnings),
        mark('planner_v2.result.sending_to_pali', { job_id: job.id, approved }),
        mark('pali.result.presenting', { job_id: job.id, artifact_count: artifacts.length }),
        mark('pali.user.confirmation_pending', { job_id: job.id }),
      ];
    }
    case 'ResultDecided':
      return [
        mark(event.decision === 'approve' ? 'pali.user.confirmed' : 'pali.user.rejected', {
          job_id: job.id,
          automatic: event.request === undefined,
          ...(event.by !== undefined && { decided_by: event.by }),
        }),
      ];
    case 'CallGranted': {
      const { name, provider, model, reserved_usd } = event.intent;
      return [
        mark('planner_v2.call.granted', { call_id: event.call_id, name, provider, model, reserved_usd }),
      ];
    }
    case 'CallAttached':
      return [
        mark('planner_v2.call.attached', { call_id: event.call_id, provider_job_id: event.provider_job_id }),
      ];
    case 'CallSettled': {
      const { kind, ...rest } = event.outcome;
      const data = { call_id: event.call_id, outcome: kind, ...rest, output: undefined };
      return [
        mark('planner_v2.call.settled', data, kind === 'failed' || kind === 'unknown' ? 'warning' : 'info'),
      ];
    }
  }
}

const stepStarted = (step: string, transition: Transition): Checkpoint[] => [
  ...todoMark('in_progress', step, transition),
  mark('planner_v2.checkpoint.start', { checkpoint_id: step, round: stepState(transition.job, step).round }),
  ...declared('start', step, transition),
];

function jobStarted(event: EventOf<'JobStarted'>, job: Job, definition: Definition): Checkpoint[] {
  const ids = { job_id: job.id, conversation_id: job.conversationId };
  const todos = todosOf(job, definition);
  const received =
    event.origin === 'generate' || event.origin === 'fork'
      ? [
          mark('pali.session.start', ids),
          mark('pali.generate.start', { ...ids, pipeline: job.pipeline }),
          ...inputRead({ ...event.request, message: String(job.input.message) }),
          mark('pali.generate.delegating', ids),
        ]
      : [
          mark('pali.chat_turn.start', ids),
          ...(event.origin === 'edit'
            ? [mark('pali.edit.received', { ...ids, parent_job_id: job.parentJobId })]
            : []),
          ...inputRead(event.request),
          mark('pali.delegation.triggered', ids),
          mark('pali.chat_turn.complete', ids),
        ];
  return [
    ...received,
    ...orchestrationStarted(job),
    mark('planner_v2.todo.initialized', { job_id: job.id, todo_count: todos.length, todos }),
    ...(event.origin === 'edit' ? [mark('planner_v2.fix_plan.start', { reason: 'user_feedback' })] : []),
  ];
}

function jobEnded(event: EventOf<'JobEnded'>, { job, definition }: Transition): Checkpoint[] {
  const ids = { job_id: job.id, conversation_id: job.conversationId };
  if (event.cause === 'stopped') {
    return [
      mark('pali.stop.requested', { job_id: job.id, reason: event.reason ?? null }),
      mark('job.status.updated', { job_id: job.id, status: job.status }),
      mark('pali.generation.stopped', ids),
    ];
  }
  const outcome = { job_id: job.id, status: job.status, cost_usd: spentUsd(job), error: job.error };
  return [
    ...(event.cause === 'rejected'
      ? [
          mark('pali.user.rejected', {
            job_id: job.id,
            automatic: false,
            ...(event.by !== undefined && { decided_by: event.by }),
          }),
        ]
      : []),
    ...(job.status === 'COMPLETED' && !job.presented ? allComplete(job, definition) : []),
    mark('job.status.updated', { job_id: job.id, status: job.status }),
    mark('planner_v2.orchestration.complete', outcome, job.status === 'FAILED' ? 'error' : 'info'),
    mark('pali.session.complete', ids),
  ];
}

const adviceMarks = (warnings: unknown): Checkpoint[] =>
  adviceIn(warnings).map((advice) => mark('planner_v2.result.advice', advice));

const inputRead = ({ message, analysis }: RequestRecord): Checkpoint[] => [
  mark('pali.input.validated', { message_length: message?.length ?? 0 }),
  mark('pali.requirements.analyzed', analysis ?? { is_complete: true }),
];

const orchestrationStarted = (job: Job): Checkpoint[] => [
  mark('planner_v2.orchestration.start', { job_id: job.id, pipeline: job.pipeline }),
  mark('planner_v2.pipeline.selected', {
    pipeline: job.pipeline,
    method: job.method,
    definition: job.definition,
  }),
];

function questionAsked(event: EventOf<'QuestionAsked'>, job: Job): Checkpoint[] {
  const { field, message_type, selector_id, missing_fields } = questionViewOf(
    event.question_id,
    event.question,
  );
  const { wording_error: error } = event.question;
  return [
    mark('planner_v2.clarification.requesting', { checkpoint_id: event.step, round: job.questionsAsked }),
    mark('planner_v2.clarification.routing', { missing_fields, priority_field: field, question_count: 1 }),
    mark('pali.clarification.requested', { question_id: event.question_id }),
    mark('pali.clarification.from_planner', { message_type, selector_id, missing_fields }),
    ...(error === undefined
      ? []
      : [mark('pali.clarification.llm_failed', { error, message_type, using_fallback: true }, 'warning')]),
    mark('pali.clarification.generated', {
      message_type,
      selector_id,
      prioritized_field: field,
      total_missing_fields: missing_fields.length,
    }),
    mark('pali.clarification.sent', { conversation_id: job.conversationId, message_type, selector_id }),
  ];
}

function allComplete(job: Job, definition: Definition): Checkpoint[] {
  const todos = todosOf(job, definition);
  const progress = progressOf(todos);
  return progress.pending === 0
    ? [mark('planner_v2.todo.all_complete', { job_id: job.id, progress, todos })]
    : [];
}

function todoMark(
  change: string,
  path: string,
  { job, definition }: Transition,
  extra: Fields = {},
  severity?: Severity,
): Checkpoint[] {
  const todos = todosOf(job, definition);
  const todo = todos.find(({ id }) => id === path);
  if (!todo) return [];
  const data = {
    job_id: job.id,
    checkpoint_id: path,
    description: todo.description,
    progress: progressOf(todos),
  };
  return [mark(`planner_v2.todo.${change}`, { ...data, ...extra, todos }, severity)];
}

/** The checkpoints that the pipeline file declares for a moment in a step's life. */
function declared(
  moment: keyof NonNullable<WorkStep['checkpoints']>,
  path: string,
  { job, definition }: Transition,
): Checkpoint[] {
  const placed = findStep(definition, job, path);
  const list = isWorkStep(placed.step) ? (placed.step.checkpoints?.[moment] ?? []) : [];
  return list.flatMap(({ event, when, data = {}, severity }) => {
    try {
      const variables = { ...variablesOf(job, placed), output: stepState(job, path).output };
      return holds(when, variables)
        ? [mark(event, { checkpoint_id: path, ...evaluateFields(data, variables) }, severity)]
        : [];
    } catch (error) {
      return [mark(event, { checkpoint_id: path, fault: String(error) }, severity)];
    }
  });
}
