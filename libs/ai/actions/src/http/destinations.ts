import { unescape } from 'node:querystring';
import { CairnError } from '#engine/contracts';
import type { Settings } from '#engine/runtime';

/** A server that the operator lets pipelines call. Its secret goes to it alone, and a pipeline knows only its name. */
export interface Destination {
  name: string;
  /** With no credentials. Requests stay under its path. */
  url: URL;
  headers: Record<string, string>;
  redact: (text: string) => string;
}

/** Shorter values are placeholders such as "none", which would be blanked out of ordinary words. */
const MIN_SECRET_LENGTH = 8;

export const settingOfDestination = (name: string, suffix: 'URL' | 'SECRET' | 'HEADER'): string =>
  `CAIRN_HTTP_${name.toUpperCase()}_${suffix}`;

export function destinationNamed(name: string, { env }: Pick<Settings, 'env'>): Destination {
  const [address, secret, header] = (['URL', 'SECRET', 'HEADER'] as const).map(
    (suffix) => env[settingOfDestination(name, suffix)],
  );
  if (address === undefined) {
    throw new CairnError(
      'http.not_listed',
      `"${name}" is not a server that pipelines may call. The operator lists it by setting ${settingOfDestination(name, 'URL')}.`,
    );
  }
  const wrong = (suffix: 'URL' | 'SECRET' | 'HEADER', why: string): CairnError =>
    new CairnError('http.misconfigured', `${settingOfDestination(name, suffix)} ${why}.`);
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) throw wrong('URL', 'must be an http:// or https:// address');
  if (secret !== undefined && !/^[ -~]+$/.test(secret))
    throw wrong('SECRET', 'holds a character that no header can carry. Copy it again');
  if (header !== undefined && !/^[\w-]+$/.test(header))
    throw wrong('HEADER', "must be a header's name, such as X-Api-Key");

  const [user, password] = [unescape(url.username), unescape(url.password)];
  const basic = user || password ? Buffer.from(`${user}:${password}`).toString('base64') : '';
  url.username = url.password = '';
  const headers: Record<string, string> = basic ? { authorization: `Basic ${basic}` } : {};
  if (secret !== undefined)
    headers[header?.toLowerCase() ?? 'authorization'] = header ? secret : `Bearer ${secret}`;

  // A secret may stand after its scheme, as in "Token abc", and an address may carry one in its query.
  const secrets = [secret?.split(' ').at(-1) ?? '', basic, password || user, ...url.searchParams.values()]
    .filter((text) => text.length >= MIN_SECRET_LENGTH)
    .flatMap((text) => [text, encodeURIComponent(text)]);
  return {
    name,
    url,
    headers,
    redact: (text) => secrets.reduce((clean, known) => clean.replaceAll(known, '[redacted]'), text),
  };
}
