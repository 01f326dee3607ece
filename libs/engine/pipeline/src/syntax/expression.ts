import { Environment, type ASTNode, type ParseResult } from '@marcbachmann/cel-js';
import { CairnError, isFields, messageOf, type Fields } from '#engine/contracts';

/** A string is a CEL expression; a list or a map holds templates; anything else stands for itself. */
export type Template = string | number | boolean | null | Template[] | { [key: string]: Template };

export const VARIABLES = [
  'input',
  'steps',
  'answers',
  'result',
  'round',
  'budget_left_usd',
  'metadata',
  'output',
  'error',
] as const;
/** Inside an `each` there are also `index` and the item, under the name that the step gives it. */
export type Variables = Partial<Record<(typeof VARIABLES)[number], unknown>>;

const OPTIONS = { enableOptionalTypes: true, homogeneousAggregateLiterals: false };

// Names are checked when a pipeline is read.
const cel = new Environment({ ...OPTIONS, unlistedVariablesAreDyn: true });

const checkers = new Map<string, Environment>();

function checkerFor(itemNames: readonly string[]): Environment {
  let checker = checkers.get(itemNames.join());
  if (!checker) {
    checker = new Environment(OPTIONS);
    for (const name of new Set([...VARIABLES, ...itemNames])) checker.registerVariable(name, 'dyn');
    checkers.set(itemNames.join(), checker);
  }
  return checker;
}

/** Whether expressions could read an item under this name. */
export function isFreeName(name: string): boolean {
  try {
    const isTaken = name === 'index' || VARIABLES.some((variable) => variable === name);
    return !isTaken && !checkerFor([]).check(name).valid && checkerFor([name]).check(name).valid;
  } catch {
    return false;
  }
}

// Bounded by the text of the definitions in use.
const compiled = new Map<string, ParseResult>();

function compile(source: string): ParseResult {
  let expression = compiled.get(source);
  if (!expression) compiled.set(source, (expression = cel.parse(source)));
  return expression;
}

export const syntaxOf = (source: string): ASTNode => compile(source).ast;

/** The first line of what is wrong with an expression, or undefined when it is sound. */
export function expressionFault(source: string, itemNames: readonly string[] = []): string | undefined {
  const { valid, error } = checkerFor(itemNames).check(source);
  return valid ? undefined : messageOf(error).split('\n')[0];
}

export function evaluate(template: Template, variables: Variables): unknown {
  if (Array.isArray(template)) return template.map((item) => evaluate(item, variables));
  if (isFields(template)) return evaluateFields(template, variables);
  if (typeof template !== 'string') return template;
  try {
    return toJson(compile(template)(variables));
  } catch (error) {
    const fault = messageOf(error).split('\n')[0] ?? '';
    throw new CairnError('pipeline.expression', `The expression \`${template}\` failed: ${fault}.`, {
      cause: error,
    });
  }
}

export function evaluateFields(templates: Record<string, Template>, variables: Variables): Fields {
  return Object.fromEntries(Object.entries(templates).map(([key, item]) => [key, evaluate(item, variables)]));
}

/** An absent condition holds. */
export function holds(condition: Template | undefined, variables: Variables): boolean {
  const value = condition === undefined ? true : evaluate(condition, variables);
  if (typeof value === 'boolean') return value;
  throw new CairnError(
    'pipeline.expression',
    `The condition ${JSON.stringify(condition)} is not true or false.`,
  );
}

/** A long list that a child pipeline is given passes through here for every item of an `each` in that child. */
const longLists = new WeakMap<unknown[], unknown[]>();

/** CEL's integers are BigInts, which JSON cannot hold. */
function toJson(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (Array.isArray(value)) {
    const list = longLists.get(value) ?? value.map(toJson);
    if (list.length > 50) longLists.set(value, list);
    return list;
  }
  if (!isFields(value)) return value ?? null;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toJson(item)]));
}
