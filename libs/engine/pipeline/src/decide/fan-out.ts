import { CairnError, type EndedItem, type JobError, type Warning } from '#engine/contracts';
import { itemsOf, outputsOfItem } from '../job/evolve-items.js';
import { endedInOrder, outputOfItems, type Items } from '../job/items.js';
import { warningsWithin } from '../job/job.js';
import { itemScope, variablesOf, type Placed, type Scope } from '../job/scope.js';
import { evaluate } from '../syntax/expression.js';
import type { EachStep } from '../syntax/schema.js';
import { complete } from './completion.js';
import type { JobDraft } from './draft.js';
import { givenToItems } from './given.js';
import { callOff, standingOfAll, type Standing } from './standing.js';

const MAX_ITEMS = 10_000;
/** Bounds an `each` inside an `each`, or inside a loop. */
const MAX_ITEMS_PER_JOB = 50_000;
const MAX_KEPT_BYTES = 16_000_000;
const MAX_ITEM_WARNINGS = 20;

export function beginEach(draft: JobDraft, placed: Placed<EachStep>): void {
  const value = evaluate(placed.step.each.in, variablesOf(draft.job, placed));
  const list = Array.isArray(value) ? value : null;
  const total = list?.length ?? value;
  if (typeof total !== 'number' || !Number.isInteger(total) || total < 0) {
    const found = JSON.stringify(value).slice(0, 60);
    throw new CairnError('pipeline.expression', `"each.in" must give a list or a count, and gave ${found}.`);
  }
  if (total > MAX_ITEMS)
    throw new CairnError(
      'each.too_many_items',
      `The list has ${total} items; the limit is ${MAX_ITEMS}. Split it.`,
    );
  const given = givenToItems(draft.job, placed);
  draft.record({ type: 'EachStarted', step: placed.path, total, list, given });
}

/** Moves the open items on, and starts others as there is room. Gives nothing once the step has its outcome. */
export function walkItems(
  draft: JobDraft,
  placed: Placed<EachStep>,
  walk: (item: Scope) => Standing,
): Standing | undefined {
  const { path, step } = placed;
  const items = (): Items => itemsOf(draft.job, path);
  const move = (index: number): Standing => moveItem(draft, placed, index, walk);
  const standings = items().open.map(move);
  let hasFailed = standings.some(({ at }) => at === 'ended');
  while (!hasFailed && items().open.length < step.each.at_once && items().next < items().total) {
    const { next: index } = items();
    const isOver = draft.job.itemsStarted >= MAX_ITEMS_PER_JOB;
    if (!isOver) draft.record({ type: 'ItemStarted', step: path, index });
    const standing = isOver
      ? failure('each.too_many_items', `A job may go over at most ${MAX_ITEMS_PER_JOB} items in all.`)
      : move(index);
    standings.push(standing);
    hasFailed = standing.at === 'ended';
  }

  const standing = standingOfAll(standings);
  if (standing.at === 'done') {
    const warnings = warningsOf(items(), step);
    return complete(draft, placed, outputOfItems(items()), { warnings }) ? { at: 'rewound' } : undefined;
  }
  if (standing.at !== 'ended' || !standing.end.error) return standing;
  for (const index of items().open) callOff(draft, itemScope(draft.job, placed, index));
  const { code, detail } = standing.end.error;
  const blocked = standing.end.status === 'BLOCKED' || undefined;
  draft.record({ type: 'StepFailed', step: path, code, detail, blocked });
  return undefined;
}

const failure = (code: string, detail: string): Standing => ({
  at: 'ended',
  end: { status: 'FAILED', error: { code, detail, step: null } },
});

/** An item that fails the whole step stays open, so that a resumed job can use what it has done. */
function moveItem(
  draft: JobDraft,
  placed: Placed<EachStep>,
  index: number,
  walk: (item: Scope) => Standing,
): Standing {
  const scope = itemScope(draft.job, placed, index);
  const walked = walk(scope);
  const standing = walked.at === 'done' ? keepItem(draft, placed, scope, index) : walked;
  if (standing.at !== 'ended' || !standing.end.error) return standing;

  const { error } = standing.end;
  if (placed.step.each.on_fail === 'fail' || failsEveryItem(error)) {
    const detail = `Item ${index + 1} of ${itemsOf(draft.job, placed.path).total}: ${error.detail}`;
    return { at: 'ended', end: { ...standing.end, error: { ...error, detail } } };
  }
  callOff(draft, scope);
  const within = { ...error, step: error.step?.slice(scope.path.length + 1) ?? null };
  const output = standIn(draft, placed, scope, within);
  const bytes = bytesOf([within, output]);
  draft.record({ type: 'ItemEnded', step: placed.path, index, output, error: within, bytes });
  return { at: 'done' };
}

function standIn(
  { job }: JobDraft,
  { step }: Placed<EachStep>,
  scope: Scope,
  error: JobError,
): EndedItem['output'] {
  const { instead } = step.each;
  try {
    return instead === undefined
      ? undefined
      : evaluate(instead, { ...variablesOf(job, { scope, path: scope.path }), error });
  } catch {
    // The item's own failure is the one to report.
    return undefined;
  }
}

/** Going on would only fail the rest one by one, and leave nothing to resume. */
const failsEveryItem = ({ code }: JobError): boolean => /budget|^each\.|^step\.unclaimed/.test(code);

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

function keepItem(draft: JobDraft, { step, path }: Placed<EachStep>, scope: Scope, index: number): Standing {
  const { job } = draft;
  const { keep } = step.each;
  let output: EndedItem['output'];
  try {
    output = keep === undefined ? undefined : evaluate(keep, variablesOf(job, { scope, path: scope.path }));
  } catch (error) {
    if (!(error instanceof CairnError)) throw error;
    return failure(error.code, error.message);
  }
  const bytes = bytesOf(keep === undefined ? outputsOfItem(job, scope.path) : output);
  if (itemsOf(job, path).bytes + bytes > MAX_KEPT_BYTES) {
    const detail = `The items' outputs come to more than ${MAX_KEPT_BYTES} bytes. Keep less of each with "each.keep".`;
    return failure('each.too_large', detail);
  }
  const found = warningsWithin(job, scope.path);
  const warnings = found.length > 0 ? found : undefined;
  draft.record({ type: 'ItemEnded', step: path, index, output, warnings, bytes });
  return { at: 'done' };
}

function warningsOf(items: Items, { id, description = id }: EachStep): Warning[] {
  const ended = endedInOrder(items);
  const own = new Map(ended.flatMap(({ warnings = [] }) => warnings).map((each) => [each.detail, each]));
  const warnings = [...own.values()].slice(0, MAX_ITEM_WARNINGS);
  const first = ended.find(({ error }) => error);
  if (!first?.error) return warnings;
  const detail = `“${description}” failed for ${items.failed} of ${items.total} items, starting with item ${first.index + 1}.`;
  return [{ code: 'items_failed', detail, advice: first.error.detail }, ...warnings];
}
