/** In characters. A sentence in much more than this is drowned by the rest. */
const LENGTH = 240;
/** So that a slogan on a boundary is whole in one passage. */
const OVERLAP = 60;

/** A text of one line, in overlapping passages that start and end between words where they can. */
export function passagesOf(text: string): string[] {
  const passages: string[] = [];
  let from = 0;
  while (text.length - from > LENGTH) {
    const end = breakBefore(text, from + LENGTH);
    passages.push(text.slice(from, end).trim());
    from = breakBefore(text, end - OVERLAP);
  }
  return [...passages, text.slice(from).trim()];
}

function breakBefore(text: string, at: number): number {
  const space = text.slice(at - 30, at).lastIndexOf(' ');
  return space < 0 ? at : at - 30 + space;
}
