import { isFields } from './json.js';

/**
 * The one cleaning rule for text: NUL is dropped and half a surrogate pair becomes U+FFFD, because
 * Postgres stores neither. It runs on values, never on serialised JSON, so a literal `\ud800` survives.
 */
export function cleanText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '');
}

/** Applies {@link cleanText} to every key and string inside a JSON value. */
export function cleanJson<T>(value: T): T;
export function cleanJson(value: unknown): unknown {
  if (isClean(value)) return value;
  if (typeof value === 'string') return cleanText(value);
  if (Array.isArray(value)) return value.map((item) => cleanJson<unknown>(item));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [cleanText(key), cleanJson(item)]));
}

function isClean(value: unknown): boolean {
  if (typeof value === 'string') return value.isWellFormed() && !value.includes('\0');
  if (Array.isArray(value)) return value.every(isClean);
  return !isFields(value) || Object.keys(value).every((key) => isClean(key) && isClean(value[key]));
}

/** Counts code points, so that an emoji is one character, as a person would count it. */
export function characterCount(text: string): number {
  return text.length - (text.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0);
}
