import { isFields } from '#engine/contracts';
import type { Settings } from '../config/settings.js';

export type Redactor = (text: string) => string;

/** Shorter values are placeholders such as "none", which would be blanked out of ordinary words. */
const MIN_SECRET_LENGTH = 8;

/** Blanks out every configured secret. It is the last guard before a log line or an event. */
export function redactorFor({ env }: Settings): Redactor | undefined {
  const secrets = Object.entries(env)
    .flatMap(([name, value = '']) => {
      if (/_(KEY|SECRET|TOKEN|PASSWORD)$/.test(name)) return [value];
      return name.endsWith('_URL') ? (/^\w+:\/\/[^/:@]*:([^/@]+)@/.exec(value)?.[1] ?? []) : [];
    })
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  if (secrets.length === 0) return undefined;
  return (text) => secrets.reduce((clean, secret) => clean.replaceAll(secret, '[redacted]'), text);
}

/**
 * Only the texts of errors, at any depth. The rest is people's words and what was made of them, which must
 * stay whole even where a password is an ordinary word.
 */
export function redactErrors<T>(value: T, redact: Redactor): T {
  const visit = (item: unknown, key = ''): unknown => {
    if (typeof item === 'string') return /^detail$|error$/.test(key) ? redact(item) : item;
    if (Array.isArray(item)) return item.map((entry) => visit(entry, key));
    if (!isFields(item)) return item;
    return Object.fromEntries(Object.entries(item).map(([name, entry]) => [name, visit(entry, name)]));
  };
  return visit(value) as T;
}
