// An option that holds a number is a limit, and its default is the most that a guest may have. The pipeline says
// `limit: false` of one that is not, so that an option which nobody thought about is closed and not open.
import { isFields, type Fields } from '#engine/contracts';
import type { Pipeline } from './schema.js';

export interface RaisedLimit {
  /** Under `options`, with dots. */
  path: string;
  most: number;
}

/** The most that each limit may be, in the shape of the options. */
export function ceilingsOf({ options }: Pipeline, budgetUsd: number): Fields {
  const limits = Object.entries(options).flatMap(([name, schema]) =>
    schema.limit === false || name === 'seed' ? [] : [[name, defaultOf(schema)] as const],
  );
  const ceilings = Object.fromEntries(limits);
  const declared = typeof ceilings.budget_usd === 'number' ? ceilings.budget_usd : Infinity;
  return { ...ceilings, budget_usd: Math.min(declared, budgetUsd) };
}

function defaultOf({ default: whole, properties }: Fields): unknown {
  if (!isFields(properties)) return whole;
  const parts = Object.entries(properties).map(([name, schema]) => {
    const part = isFields(whole) ? whole[name] : undefined;
    if (!isFields(schema)) return [name, part] as const;
    return [name, schema.limit === false ? undefined : (part ?? defaultOf(schema))] as const;
  });
  return { ...(isFields(whole) ? whole : {}), ...Object.fromEntries(parts) };
}

export function raisedLimits(options: Fields, ceilings: Fields): RaisedLimit[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const most = ceilings[name];
    if (isFields(value) && isFields(most))
      return raisedLimits(value, most).map((raised) => ({ ...raised, path: `${name}.${raised.path}` }));
    return typeof value === 'number' && typeof most === 'number' && value > most
      ? [{ path: name, most }]
      : [];
  });
}

export function loweredTo(options: Fields, ceilings: Fields): Fields {
  const lowered = Object.entries(options).map(([name, value]): [string, unknown] => {
    const most = ceilings[name];
    if (isFields(value) && isFields(most)) return [name, loweredTo(value, most)];
    return [name, typeof value === 'number' && typeof most === 'number' ? Math.min(value, most) : value];
  });
  return Object.fromEntries(lowered);
}

/** Whether the operator wrote this text into a pipeline: as a value of its own, or quoted in an expression. */
export function spellsOut(written: unknown, text: string): boolean {
  if (typeof written === 'string')
    return written === text || written.includes(`'${text}'`) || written.includes(`"${text}"`);
  if (Array.isArray(written)) return written.some((part) => spellsOut(part, text));
  return (
    isFields(written) &&
    Object.entries(written).some(([key, part]) => key !== 'description' && spellsOut(part, text))
  );
}
