import { InvalidArgumentError } from 'commander';

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

export function amount(text: string): number {
  if (!/^\$?(\d+\.?\d*|\.\d+)$/.test(text))
    throw new InvalidArgumentError('Expected an amount such as 0.50.');
  return Number(text.replace('$', ''));
}

/** Collects a repeatable `--flag KEY=VALUE`. */
export function pairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Expected KEY=VALUE.');
  return { ...earlier, [text.slice(0, at)]: text.slice(at + 1) };
}

/** The same, keeping every value of a key that is given again. */
export function repeatedPairs(
  text: string,
  earlier: Record<string, string[]> = {},
): Record<string, string[]> {
  const added = Object.entries(pairs(text)).map(
    ([key, value]) => [key, repeated(value, earlier[key])] as const,
  );
  return { ...earlier, ...Object.fromEntries(added) };
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function jsonValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`Expected JSON, such as '{"amount": 42}'.`);
  }
}
