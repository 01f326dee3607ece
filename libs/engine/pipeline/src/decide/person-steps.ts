import { z } from 'zod';
import {
  isFields,
  parseOrThrow,
  questionDraft,
  type Decision,
  type EventOf,
  type QuestionDraft,
} from '#engine/contracts';
import { unsureOf } from '../job/job.js';
import { questionsLeft, type Placed } from '../job/scope.js';
import { evaluate, evaluateFields, type Variables } from '../syntax/expression.js';
import type { AskStep, ConfirmStep } from '../syntax/schema.js';
import { complete } from './completion.js';
import type { JobDraft } from './draft.js';

export function askQuestion(
  draft: JobDraft,
  step: string,
  question: QuestionDraft,
  checkpoints?: EventOf<'QuestionAsked'>['checkpoints'],
): void {
  // The job's id is part of it, so that an answer never fits a question of a later job.
  const id = `${draft.job.id}.${draft.job.questionsAsked + 1}`;
  draft.record({ type: 'QuestionAsked', step, question_id: id, question, checkpoints });
}

export function askNext(draft: JobDraft, placed: Placed<AskStep>, variables: Variables): void {
  const listed = evaluate(placed.step.ask, variables);
  const questions = parseOrThrow(
    z.array(questionDraft),
    listed,
    'pipeline.expression',
    'The list of questions',
  );
  const given = draft.job.answers.filter((answer) => answer.step === placed.path);
  const open = questions.filter(({ field }) => !given.some((answer) => answer.field === field));
  const askable = placed.step.required
    ? open.length
    : Math.min(open.length, questionsLeft(draft.job, placed.scope));
  if (!open[0] || askable === 0) {
    complete(draft, placed, { answers: given.map(({ step, ...answer }) => answer) });
    return;
  }
  askQuestion(draft, placed.path, {
    ...open[0],
    missing_fields: open.map(({ field }) => field),
    position: given.length + 1,
    total: given.length + askable,
  });
}

export function present(
  draft: JobDraft,
  { step: { confirm }, path }: Placed<ConfirmStep>,
  variables: Variables,
  earlier: Decision | undefined,
): void {
  const result = evaluateFields(confirm.result, variables);
  const message = String(evaluate(confirm.message, variables));
  const by = confirm.by === 'operator' ? confirm.by : undefined;
  const edits = confirm.edits === false ? false : undefined;
  draft.record({ type: 'ResultPresented', step: path, message, result, by, edits });
  const { options } = draft.job.input;
  const isBeyondDoubt = result.approved !== false && unsureOf(draft.job).length === 0;
  const isAutomatic = !by && isFields(options) && options.auto_confirm === true && isBeyondDoubt;
  if (earlier ?? isAutomatic)
    draft.record({ type: 'ResultDecided', step: path, decision: earlier ?? 'approve' });
}
