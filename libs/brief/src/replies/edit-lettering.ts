import { LIMITS, unique } from '../request/reading.js';
import { BACKGROUND, colorsIn, passOn, TEXT, type Clause } from './clause.js';

/** A clause that quotes lettering: it replaces, adds to, corrects or removes what is there. */
export function changeLettering(clause: Clause, removes: boolean): void {
  const { text, draft } = clause;
  draft.requirements.text_content = letteringAfter(clause, removes);
  draft.requirements.exclusions = draft.requirements.exclusions.filter((name) => !TEXT.test(name));
  const [color] = colorsIn(text, clause);
  if (color && !BACKGROUND.test(text)) draft.recolor('text', color);
  draft.focus = 'text';
}

function letteringAfter({ text, lettering, draft }: Clause, removes: boolean): string[] {
  const current = draft.requirements.text_content;
  const [first = '', second] = lettering;
  // Split and joined, since a replacement string would expand `$&`.
  const swapped = (from: string, to: string) =>
    current.some((piece) => piece.includes(from))
      ? current
          .map((piece) => (piece.includes(from) ? piece.split(from).join(to).trim() : piece))
          .filter(Boolean)
      : [to].filter(Boolean);

  if (removes) return swapped(first, '');
  if (second !== undefined && /\uFFFC,? (?:instead of|not|rather than) \uFFFC/.test(text))
    return swapped(second, first);
  if (second !== undefined && /\uFFFC (?:to|with|for|into|should be) \uFFFC/.test(text))
    return swapped(first, second);
  if (/^(?:add|also|include|put)\b/i.test(text) && !/\binstead\b/i.test(text))
    return unique([...current, ...lettering]).slice(-LIMITS.lettering);
  return /^make \uFFFC/i.test(text) && current.some((piece) => piece.includes(first)) ? current : lettering;
}

/** "The text white", "the words in capitals". */
export function restyleLettering(wish: string, clause: Clause): true {
  const { requirements } = clause.draft;
  const color = colorsIn(wish, clause).at(-1);
  if (color) clause.draft.recolor('text', color);
  if (/\b(?:upper ?case|caps|capitals)\b/i.test(wish))
    requirements.text_content = requirements.text_content.map((it) => it.toUpperCase());
  else if (/\blower ?case\b/i.test(wish))
    requirements.text_content = requirements.text_content.map((it) => it.toLowerCase());
  else if (!color) passOn(wish, clause);
  return true;
}
