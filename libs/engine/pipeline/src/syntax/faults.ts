import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { isFields, messageOf } from '#engine/contracts';
import { expressionFault, isFreeName, type Template } from './expression.js';
import {
  flatten,
  isWorkStep,
  stepsOf,
  type EachStep,
  type Ending,
  type Pipeline,
  type Stage,
  type Step,
} from './schema.js';

export type Path = readonly PropertyKey[];

/** Something wrong in a pipeline file, and where in the document it lies. */
export interface Fault {
  path: Path;
  detail: string;
}

export function suggest(wanted: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const meant = nearest(wanted, known);
  return meant === undefined ? `Use one of: ${known.join(', ')}.` : `Did you mean "${meant}"?`;
}

/** The known name of which this one may be a misspelling. */
export function nearest(
  wanted: string,
  known: readonly string[],
  slips = Math.max(2, wanted.length / 3),
): string | undefined {
  const found = known.length === 0 ? undefined : closest(wanted, known);
  return found !== undefined && distance(wanted, found) <= slips ? found : undefined;
}

/** What the schema cannot see: names that point nowhere, and expressions that cannot run. */
export function* pipelineFaults(name: string, pipelines: Record<string, Pipeline>): Generator<Fault> {
  const pipeline = pipelines[name];
  if (!pipeline) return;
  const at = ['pipelines', name];
  const methods = Object.entries(pipeline.methods);
  if (methods.length === 0 || methods.at(-1)?.[1].when !== undefined) {
    yield {
      path: [...at, 'methods'],
      detail: 'The last method must have no "when", so that one always applies.',
    };
  }
  yield* templateFaults(pipeline.runnable, [...at, 'runnable'], NO_NAMES);
  yield* templateFaults(pipeline.preflight?.input, [...at, 'preflight', 'input'], NO_NAMES);
  const fields = Object.keys(pipeline.context);
  for (const [index, field] of (pipeline.required ?? []).entries()) {
    if (!fields.includes(field))
      yield {
        path: [...at, 'required', index],
        detail: `"context" has no "${field}". ${suggest(field, fields)}`,
      };
  }
  for (const section of ['context', 'options'] as const) {
    for (const [field, schema] of Object.entries(pipeline[section])) {
      try {
        z.fromJSONSchema(schema);
      } catch (error) {
        yield { path: [...at, section, field], detail: `This is not a JSON Schema: ${messageOf(error)}.` };
      }
    }
  }
  for (const [methodName, method] of methods) {
    const here = [...at, 'methods', methodName];
    const names = { ...NO_NAMES, ids: flatten(method.steps).map(({ id }) => id) };
    yield* templateFaults(method.when, [...here, 'when'], NO_NAMES);
    if (pipeline.on_failure)
      yield* templateFaults(endingTemplates(pipeline.on_failure), [...at, 'on_failure'], names);
    yield* templateFaults(pipeline.on_stop, [...at, 'on_stop'], names);
    yield* stageFaults(method.steps, [...here, 'steps'], { name, pipeline, pipelines }, NO_NAMES);
  }
}

/** The pipeline that is being checked, among all that it could run. */
interface Checked {
  name: string;
  pipeline: Pipeline;
  pipelines: Record<string, Pipeline>;
}

/** What an expression may name: steps, and inside an `each`, items and `index`. */
interface Names {
  ids: string[];
  items: string[];
}

const NO_NAMES: Names = { ids: [], items: [] };

function* stageFaults(stages: readonly Stage[], at: Path, checked: Checked, outer: Names): Generator<Fault> {
  const names = { ...outer, ids: [...outer.ids, ...flatten(stages).map(({ id }) => id)] };
  const earlier: string[] = [];
  const groups: string[] = [];
  for (const { step, path, inParallel, group } of placesOf(stages, at)) {
    if (group !== undefined) groups.push(group);
    if (earlier.includes(step.id) || outer.ids.includes(step.id))
      yield { path: [...path, 'id'], detail: `There are two steps "${step.id}".` };
    earlier.push(step.id);
    yield* templateFaults(stepTemplates(step), path, names);
    const targets = 'confirm' in step ? earlier : [...earlier, ...groups];
    yield* loopFaults(step, path, targets, inParallel, checked.pipeline);
    if ('pipeline' in step) yield* childFaults(step.pipeline, [...path, 'pipeline'], checked);
    if ('each' in step) yield* eachFaults(step, path, checked, names);
    if (outer.items.length > 0 && 'result' in step) {
      const detail = 'An item has no result. Use "keep", and give the "each" step a "result".';
      yield { path: [...path, 'result'], detail };
    }
  }
  for (const [index, stage] of stages.entries()) {
    if (!('parallel' in stage)) continue;
    yield* templateFaults(stage.in_order, [...at, index, 'in_order'], names);
    const taken = [...names.ids, ...stages.slice(0, index).map(({ id }) => id)];
    if (stage.id !== undefined && taken.includes(stage.id))
      yield { path: [...at, index, 'id'], detail: `There are two steps "${stage.id}".` };
  }
}

function* eachFaults({ each, steps }: EachStep, at: Path, checked: Checked, outer: Names): Generator<Fault> {
  if (!isFreeName(each.as)) {
    const detail = `"${each.as}" already means something in expressions. Give the item another name.`;
    yield { path: [...at, 'each', 'as'], detail };
    return;
  }
  const items = [...outer.items, 'index', each.as];
  yield* stageFaults(steps, [...at, 'steps'], checked, { ...outer, items });
  const ids = [...outer.ids, ...flatten(steps).map(({ id }) => id)];
  yield* templateFaults(each.keep, [...at, 'each', 'keep'], { ids, items });
  yield* templateFaults(each.instead, [...at, 'each', 'instead'], { ids, items });
}

/** The names of every pipeline that this one runs as a child, at any depth. */
export function descendants(
  name: string,
  pipelines: Record<string, Pipeline>,
  found = new Set<string>(),
): Set<string> {
  const pipeline = pipelines[name];
  for (const step of pipeline ? stepsOf(pipeline) : []) {
    if ('pipeline' in step && !found.has(step.pipeline))
      descendants(step.pipeline, pipelines, found.add(step.pipeline));
  }
  return found;
}

interface Located {
  step: Step;
  path: Path;
  inParallel: boolean;
  group?: string | undefined;
}

/** Every step with its place in the file, also those inside an `each`. */
export const located = (stages: readonly Stage[], at: Path): Located[] =>
  placesOf(stages, at).flatMap((own) => [
    own,
    ...('each' in own.step ? located(own.step.steps, [...own.path, 'steps']) : []),
  ]);

export function placesOf(stages: readonly Stage[], at: Path): Located[] {
  return stages.flatMap((stage, index): Located[] =>
    'parallel' in stage
      ? placesOf(stage.parallel, [...at, index, 'parallel']).map((branch) => ({
          ...branch,
          inParallel: true,
          group: stage.id,
        }))
      : [{ step: stage, path: [...at, index], inParallel: false }],
  );
}

function* loopFaults(
  step: Step,
  at: Path,
  earlier: string[],
  inParallel: boolean,
  owner: Pipeline,
): Generator<Fault> {
  function* mustBeEarlier(id: string | undefined, path: Path): Generator<Fault> {
    if (id === undefined || earlier.includes(id)) return;
    yield { path, detail: `There is no earlier step "${id}". ${suggest(id, earlier)}` };
  }
  if ('confirm' in step) yield* mustBeEarlier(step.confirm.edit_from, [...at, 'confirm', 'edit_from']);
  if (!('loop' in step) || !step.loop) return;
  const { back_to: target, limit } = step.loop;
  yield* mustBeEarlier(target, [...at, 'loop', 'back_to']);
  if (inParallel && target !== step.id) {
    yield { path: [...at, 'loop'], detail: 'A parallel branch can only loop back to itself.' };
  }
  if (typeof limit === 'string' && !Object.hasOwn(owner.loop_limits, limit)) {
    const hint = suggest(limit, Object.keys(owner.loop_limits));
    yield { path: [...at, 'loop', 'limit'], detail: `"loop_limits" has no "${limit}". ${hint}` };
  }
}

function* childFaults(
  child: string,
  path: Path,
  { name: parent, pipelines: all }: Checked,
): Generator<Fault> {
  if (!Object.hasOwn(all, child)) {
    yield { path, detail: `There is no pipeline "${child}". ${suggest(child, Object.keys(all))}` };
  } else if (child === parent || descendants(child, all).has(parent)) {
    yield { path, detail: `"${child}" runs "${parent}" again, which would never end.` };
  }
}

export type Templates = Template | undefined | { [key: string]: Templates } | Templates[];

export const endingTemplates = ({ result, error }: Ending): Templates => ({
  result,
  error: { detail: error?.detail },
});

/** The step's expressions, under the keys that they have in the file. */
export function stepTemplates(step: Step): Templates {
  if ('end' in step) return { when: step.when, end: endingTemplates(step.end) };
  if (!isWorkStep(step))
    return { when: step.when, confirm: { message: step.confirm.message, result: step.confirm.result } };
  const declared = Object.entries(step.checkpoints ?? {}).map(
    ([moment, list]) => [moment, list.map(({ when, data }) => ({ when, data }))] as const,
  );
  return {
    when: step.when,
    summary: step.summary,
    result: step.result,
    checkpoints: Object.fromEntries(declared),
    ...('ask' in step ? { ask: step.ask } : { loop: { when: step.loop?.when } }),
    ...('input' in step && { input: step.input }),
    ...('each' in step && { each: { in: step.each.in } }),
  };
}

export const withoutStrings = (expression: string): string =>
  expression.replace(/'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"/g, '');

function* templateFaults(template: Templates, path: Path, names: Names): Generator<Fault> {
  if (Array.isArray(template)) {
    for (const [index, item] of template.entries()) yield* templateFaults(item, [...path, index], names);
  } else if (isFields(template)) {
    for (const [key, item] of Object.entries(template)) yield* templateFaults(item, [...path, key], names);
  } else if (typeof template === 'string') {
    const fault = expressionFault(template, names.items);
    if (fault)
      yield { path, detail: `${fault}. Values are CEL expressions, so plain text needs quotes: "'text'".` };
    for (const [, id = ''] of withoutStrings(template).matchAll(/(?<![\w.?])steps\.\??(\w+)/g)) {
      if (!names.ids.includes(id))
        yield { path, detail: `There is no step "${id}". ${suggest(id, names.ids)}` };
    }
  }
}
