/** One part of what may stand before the first element: a comment, an instruction, or a DOCTYPE with its subset. */
const PROLOG_PART = /\s*(?:<!--[^]*?-->|<\?[^]*?\?>|<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>)/iy;

export interface SvgText {
  prolog: string;
  /** From the `<svg` on. */
  body: string;
}

/** The text of an SVG in whichever encoding it was saved, or undefined for any other file. */
export function readSvgText(bytes: Uint8Array): SvgText | undefined {
  const text = decode(bytes);
  let start = 0;
  for (PROLOG_PART.lastIndex = 0; PROLOG_PART.test(text);) start = PROLOG_PART.lastIndex;
  const body = text.slice(start).trimStart();
  return /^<(?:\w+:)?svg[\s/>]/i.test(body) ? { prolog: text.slice(0, start), body } : undefined;
}

function decode(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 200)).toString('latin1');
  if (start.startsWith('\xff\xfe') || start.startsWith('<\0'))
    return new TextDecoder('utf-16le').decode(bytes);
  if (start.startsWith('\xfe\xff') || start.startsWith('\0<'))
    return new TextDecoder('utf-16be').decode(bytes);
  const isLatin = /^<\?xml[^>]*encoding=["'](?:iso-8859-1|windows-1252)/i.test(start);
  return new TextDecoder(isLatin ? 'latin1' : 'utf-8').decode(bytes);
}
