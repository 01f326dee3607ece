import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { cleanText } from '#engine/contracts';
import { breakOf } from '../http/failures.js';
import { open, readReply } from '../http/send.js';

export type Page = { text: string } | { unread: string };

const MAX_PAGE_BYTES = 3 * 2 ** 20;
const MAX_REDIRECTS = 5;
const NOT_PUBLIC = 'its address is not a public one';
const HEADERS = { accept: 'text/html, text/plain;q=0.9', 'user-agent': 'cairn' };

const isPublic = (address: string): boolean => ipaddr.process(address).range() === 'unicast';

/** The addresses that are checked are the ones connected to, so a name cannot change its meaning in between. */
const publicLookup: LookupFunction = (hostname, options, answer) =>
  lookup(hostname, options, (error, found, family) => {
    const addresses = error ? [] : typeof found === 'string' ? [found] : found.map(({ address }) => address);
    answer(addresses.every(isPublic) ? error : new Error(NOT_PUBLIC), found, family);
  });

/**
 * The text of a page that a search found, or why there is none. A stranger chose the address, so it must be a
 * public one at every redirect, unless its host is among `privateHosts`.
 */
export async function readPage(address: string, privateHosts: string[], signal: AbortSignal): Promise<Page> {
  const { Agent } = await import('undici');
  let url = URL.parse(address);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop += 1) {
    if (!url || !/^https?:$/.test(url.protocol)) return { unread: 'its address is not a web address' };
    const isListed = privateHosts.includes(url.host);
    const literal = url.hostname.replace(/^\[|\]$/g, '');
    if (!isListed && isIP(literal) && !isPublic(literal)) return { unread: NOT_PUBLIC };
    const agent = new Agent(isListed ? {} : { connect: { lookup: publicLookup } });
    try {
      const response = await open(url.href, { headers: HEADERS, signal }, 'manual', agent);
      const next = response.headers.get('location');
      if (response.ok || next === null) return await pageIn(response);
      url = URL.parse(next, url.href);
    } catch (error) {
      return { unread: signal.aborted ? 'it took too long' : breakOf(error).cause.replace(/\.$/, '') };
    } finally {
      await agent.destroy();
    }
  }
  return { unread: 'it redirects too often' };
}

async function pageIn(response: Response): Promise<Page> {
  if (!response.ok) return { unread: `it answered ${response.status}` };
  const type = response.headers.get('content-type') ?? 'text/html';
  const isHtml = /html/i.test(type);
  if (!isHtml && !/^text\//i.test(type)) return { unread: 'it is neither HTML nor text' };
  const { bytes } = await readReply(response, MAX_PAGE_BYTES);
  const decoded = new TextDecoder(/charset="?([\w-]+)/i.exec(type)?.[1]).decode(bytes);
  const text = cleanText(isHtml ? await proseOf(decoded) : decoded).trim();
  return text ? { text } : { unread: 'it has no text' };
}

async function proseOf(html: string): Promise<string> {
  const each = (selectors: string, rule: object): { selector: string }[] =>
    selectors.split(' ').map((selector) => ({ selector, ...rule }));
  return (await import('html-to-text')).convert(html, {
    wordwrap: false,
    limits: { maxDepth: 200 },
    selectors: [
      ...each('nav footer aside img svg noscript template button select [hidden]', { format: 'skip' }),
      ...each('h1 h2 h3 h4 h5 h6', { options: { uppercase: false } }),
      ...each('a', { options: { ignoreHref: true } }),
      ...each('tr', { format: 'block' }),
      ...each('td th', { format: 'inlineSurround', options: { suffix: ' | ' } }),
    ],
  });
}
