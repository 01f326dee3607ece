import type { Span } from '../english/tokens.js';

/** A stretch of a message, and the lettering that it holds. */
export type Piece = Span & { content: string };

const CLOSERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '"': '"”“',
    '“': '”"“',
    '”': '”"',
    '„': '“”"',
    '＂': '＂',
    '«': '»',
    '»': '«',
    '‹': '›',
    '「': '」',
    '『': '』',
    '`': '`',
    "'": "'’",
    '‘': "’'",
    '’': '’',
    '‚': '‘’',
  }),
);
const SINGLE = "'‘’‚";
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const ELISION = /^(?:\d0s|\d\d\b(?!['’])|n['’]? |(?:em|til|tis|cause|bout)\b)/i;
const NAMES_A_WORK = /\b(?:style of|inspired by|in the manner of)\s{1,3}$/i;

/** What stands between quotation marks of any kind, told from apostrophes and inches. */
export function quotedPieces(text: string): Piece[] {
  const pieces: Piece[] = [];
  // A mark that found no partner will find none later either; not looking again keeps this linear.
  const unmatched = new Set<string>();
  for (let at = 0; at < text.length; at++) {
    const mark = text.charAt(at);
    if (!CLOSERS.has(mark) || unmatched.has(mark) || !opens(text, at)) continue;
    const close = closerOf(text, at);
    if (close === undefined) {
      unmatched.add(mark);
      continue;
    }
    const content = text.slice(at + 1, close);
    if (!NAMES_A_WORK.test(text.slice(Math.max(0, at - 24), at)))
      pieces.push({ start: at, end: close + 1, content: mark === '«' ? content.trim() : content });
    at = close;
  }
  return pieces;
}

function opens(text: string, at: number): boolean {
  const before = text.charAt(at - 1);
  if (!SINGLE.includes(text.charAt(at))) return !/\d/.test(before); // 12" is a measure.
  if (WORD_CHARACTER.test(before) || /\s/.test(text.charAt(at + 1))) return false;
  const isCued = /(?:says?|saying|reads?|reading|text|words?|to):? $/i.test(
    text.slice(Math.max(0, at - 10), at),
  );
  return isCued || !ELISION.test(text.slice(at + 1, at + 8));
}

function closerOf(text: string, open: number): number | undefined {
  const mark = text.charAt(open);
  const closers = CLOSERS.get(mark) ?? '';
  if (!SINGLE.includes(mark)) {
    // Curly quotes may hold straight ones, so the proper partner is preferred while no new quote opens.
    let fallback: number | undefined;
    for (let at = open + 1; at < Math.min(text.length, (fallback ?? Infinity) + 200); at++) {
      if (text[at] === closers[0]) return at;
      if (closers.includes(text.charAt(at))) fallback ??= at;
      if (text[at] === mark) break;
    }
    return fallback;
  }
  // In 'the dogs' day' the first candidate is an apostrophe, but only if a surer one follows.
  let doubtful: number | undefined;
  for (let at = open + 2; at < Math.min(text.length, (doubtful ?? Infinity) + 200); at++) {
    if (!closers.includes(text.charAt(at))) continue;
    if (/\s/.test(text.charAt(at - 1))) {
      if (doubtful !== undefined) break;
    } else if (!WORD_CHARACTER.test(text.charAt(at + 1))) {
      if (!/(?:s|in|\bn)$/i.test(text.slice(at - 2, at))) return at;
      if (!/['’]n$/i.test(text.slice(at - 2, at))) doubtful ??= at;
    }
  }
  return doubtful;
}
