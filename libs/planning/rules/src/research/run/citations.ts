import { shortened } from '../../text.js';

/** What a text says, apart from its case, spacing, emphasis and typography. Signs and separators of numbers stay. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Cf}*_`\\"'“”„‘’«»]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ');

const ELLIPSIS = /\[?(?:\.\.\.|…)\]?/;
/** So that an ellipsis cannot join words from all over a source into something that it never said. */
const [MAX_GAP, MAX_PIECES] = [300, 4];
const MAX_QUOTATION = 5000;

/** Tells whether a source has a quotation, as whole words and in order. */
export function quotationsOf(source: string): (quotation: string) => boolean {
  const text = plain(source);
  return (quotation) => {
    const pieces = quotation
      .split(ELLIPSIS)
      .map((piece) => plain(piece).replace(/^[\s.,;:]+|[\s.,;:!?]+$/g, ''))
      .filter(Boolean)
      .map((piece) => piece.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
    if (pieces.length === 0 || pieces.length > MAX_PIECES || quotation.length > MAX_QUOTATION) return false;
    return new RegExp(`(?<![a-z\\d]|\\d[.,])${pieces.join(`.{0,${MAX_GAP}}?`)}(?![a-z\\d]|[.,]\\d)`).test(
      text,
    );
  };
}

export interface Fault {
  kind: 'quotation' | 'citation' | 'link';
  text: string;
}

export interface CitedSource {
  n: number;
  url: string | null;
  text: string;
}

const CITATION = /\[(?:\^|sources? )?(\d{1,3}(?:\s*[,;–-]\s*\d{1,3})*)\]/gi;
/** An inch mark or an apostrophe opens no quotation. */
const QUOTATION =
  /„([^“”]+)[“”]|“([^”]+)”|«([^»]+)»|「([^」]+)」|(?<![\p{L}\p{N}])(?:"([^"]+)"|[‘'](\p{L}(?:[^‘’'\n]|(?<=\p{L})[’'](?=\p{L}))+)[’'](?![\p{L}\p{N}]))/gu;
const LINK = /!?\[([^\]\n]*)\]\(([^)\n]*)\)|<?\b((?:https?:\/\/|www\.)[^\s<>]*[^\s<>.,;:)"”])>?/gi;
const NO_QUOTATION = '(quotation removed: no source has it)';
const NO_SOURCE = '(no source)';

function numbersIn(list: string): number[] {
  return list.split(/[,;]/).flatMap((item) => {
    const [from = 0, to = from] = item.split(/[–-]/).map(Number);
    return to > from && to - from < 100 ? Array.from({ length: to - from + 1 }, (_, n) => from + n) : [from];
  });
}

export const citationsIn = (text: string): number[] =>
  [...text.matchAll(CITATION)].flatMap(([, list = '']) => numbersIn(list));

/** A block quotation becomes an ordinary one, so that one check serves both. */
function withMarks(block: string): string {
  const text = block
    .replace(/^[ \t]*>+ ?/gm, '')
    .trim()
    .replace(/\s*\n\s*/g, ' ');
  const [, words = text, cited = ''] = /^(.*?)((?:\s*\[[\d,; –-]+\])+\.?)$/.exec(text) ?? [];
  return /^["“„«]/.test(text) ? `> ${text}\n` : `> “${words.replace(/[“”]/g, '"')}”${cited}\n`;
}

/**
 * A draft in which every citation leads to a source, every quotation is in a source that is cited for it, and no
 * link leads anywhere else. What had to go leaves a mark in its place.
 */
export function checkCitations(
  draft: string,
  sources: CitedSource[],
): { text: string; faults: Fault[]; quotations: number } {
  const faults: Fault[] = [];
  const fault = (kind: Fault['kind'], text: string, mark: string): string => {
    faults.push({ kind, text: shortened(text, 200) });
    return mark;
  };
  const known = sources.map(({ n, url, text }) => ({ n, url, has: quotationsOf(text) }));
  let quotations = 0;

  const checkQuotations = (paragraph: string): string =>
    paragraph.replace(QUOTATION, (whole: string, ...rest: unknown[]) => {
      const words = String(rest.find((group) => typeof group === 'string')).replace(/\s*\[\d+\]\W*$/, '');
      const at = Number(rest.find((group) => typeof group === 'number'));
      const holders = known.filter(({ has }) => has(words)).map(({ n }) => n);
      if (holders.length === 0) return fault('quotation', words, NO_QUOTATION);
      quotations += 1;
      const next = /(?:\[\d+\])+/.exec(paragraph.slice(at).split('\n- ')[0] ?? '')?.[0] ?? '';
      return citationsIn(next).some((n) => holders.includes(n)) ? whole : `${whole} [${holders[0] ?? ''}]`;
    });

  const text = draft
    // Link definitions and HTML could make a citation or a picture lead elsewhere.
    .replace(/^ {0,3}\[[^\]\n]+\]:.*$/gm, '')
    .replace(/<(?=\/?(?!https?:|br\b)[a-z])/gi, '\\<')
    .replace(LINK, (whole, label?: string, target?: string, bare?: string) => {
      const cited = known.find(({ url }) => url === (target ?? bare));
      if (label !== undefined && /^\d+$/.test(label)) return `[${label}]`;
      const words = (label ?? '').replace(LINK, '');
      return cited
        ? `${words} [${cited.n}]`.trim()
        : fault('link', target ?? whole, `${words} (link removed)`.trim());
    })
    .replace(CITATION, (_, list: string) =>
      numbersIn(list)
        .map((n) =>
          known.some((it) => it.n === n) ? `[${n}]` : fault('citation', `[${n}]`, ` ${NO_SOURCE}`),
        )
        .join(''),
    )
    .replaceAll(`  ${NO_SOURCE}`, ` ${NO_SOURCE}`)
    .replace(/(?:^[ \t]*>.*\n?)+/gm, withMarks)
    .split(/\n{2,}/)
    .map(checkQuotations)
    .join('\n\n');
  return { text: text.trim(), faults, quotations };
}
