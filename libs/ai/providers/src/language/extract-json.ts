import { jsonrepair } from 'jsonrepair';
import type { z } from 'zod';
import { isFields, type Fields } from '#engine/contracts';

export type Extraction<T> = { ok: true; value: T } | { ok: false; problem: string };

const CUT_OFF = 'the reply ends before its JSON object does';

/**
 * A model's final answer. An earlier object never stands in for a later one on the same subject: a
 * verdict that the model went on to change, or could not finish, is not its verdict.
 */
export function extractJson<T>(text: string, schema: z.ZodType<T>): Extraction<T> {
  const sources = objectsIn(text);
  if (!sources) return { ok: false, problem: CUT_OFF };

  let problem: string | undefined;
  const laterKeys = new Set<string>();
  for (const source of sources.reverse()) {
    const object = parseLeniently(source);
    if (!object) return { ok: false, problem: problem ?? 'its JSON is malformed' };
    const keys = Object.keys(object);
    if (keys.some((key) => laterKeys.has(key))) break;
    const parsed = schema.safeParse(object);
    if (parsed.success) return { ok: true, value: parsed.data };
    problem ??= parsed.error.issues
      .slice(0, 5)
      .map(({ path, message }) => `${path.join('.') || 'the object'}: ${message}`)
      .join('; ');
    for (const key of keys) laterKeys.add(key);
  }
  return { ok: false, problem: problem ?? 'the reply holds no JSON object' };
}

/** A reply without the reasoning that some local models put before it. */
export function withoutReasoning(text: string): string {
  return text.replace(/^\s*<(think|thinking|reasoning)>[^]*?(<\/\1>|$)/i, '').trim();
}

/** The outermost objects that stand outside reasoning blocks. Null when the text ends inside either. */
function objectsIn(text: string): string[] | null {
  const landmark = /<(\/?)(?:think|thinking|reasoning)>|\{(?=\s*(?:["'}]|\w+\s*:|$))/gi;
  const reasoningEnd = /<\/(?:think|thinking|reasoning)>/gi;
  let objects: string[] = [];
  for (let found = landmark.exec(text); found; found = landmark.exec(text)) {
    const end = found[0] === '{' ? endOfObject(text, found.index) : undefined;
    if (end !== undefined) {
      objects.push(text.slice(found.index, end));
      landmark.lastIndex = end;
      continue;
    }
    // A closing tag may stand alone, where the server's template supplied the opening one.
    reasoningEnd.lastIndex = found.index;
    if (!reasoningEnd.test(text)) return null;
    if (found[1] !== '') objects = [];
    landmark.lastIndex = reasoningEnd.lastIndex;
  }
  return objects;
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at += 1) {
    const sign = text[at];
    if (inString && sign === '\\') at += 1;
    else if (sign === '"') inString = !inString;
    else if (!inString && sign === '{') depth += 1;
    else if (!inString && sign === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}

/** Only whole objects get here, so a repair mends commas and quotes and never invents an ending. */
function parseLeniently(source: string): Fields | undefined {
  for (const mend of [String, jsonrepair]) {
    try {
      const value: unknown = JSON.parse(mend(source));
      if (isFields(value)) return value;
    } catch {
      // Not JSON in this form.
    }
  }
  return undefined;
}
