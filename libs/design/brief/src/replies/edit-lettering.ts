import { LIMITS, unique } from '../request/reading.js';
import { BACKGROUND, colorsIn, passOn, subjectIn, TEXT, type Clause } from './clause.js';
import { liftComparatives } from './comparatives.js';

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

/** "The text white on navy", "the words in capitals". */
export function restyleLettering(wish: string, clause: Clause): true {
  const { requirements } = clause.draft;
  const [ink = '', ground = ''] = wish.split(/ on (?!the\b)/i);
  const [background] = colorsIn(ground, clause);
  const color = colorsIn(background ? ink : wish, clause).at(-1);
  if (background) clause.draft.recolor('background', background);
  if (color) clause.draft.recolor('text', color);
  if (/\b(?:upper ?case|caps|capitals)\b/i.test(wish)) requirements.capitals = true;
  else if (/\blower ?case\b/i.test(wish)) {
    requirements.text_content = requirements.text_content.map((it) => it.toLowerCase());
    requirements.capitals = false;
  } else if (!color && !background) passOn(wish, clause);
  return true;
}

/** "Make the text bigger", "move the words to the top". False when the clause says neither. */
export function layOutLettering(clause: Clause): boolean {
  const { text, draft } = clause;
  // The lettering must be what is spoken of first: not "put the fox above the text".
  const named = TEXT.exec(text);
  if (!named || draft.requirements.text_content.length === 0) return false;
  if (
    subjectIn(text.slice(0, named.index), clause) ||
    /\b(?:an?|above|below|under|than)\b/i.test(text.slice(0, named.index))
  )
    return false;

  const step = liftComparatives(text).steps.find(([field]) => field === 'scale')?.[1];
  const place = /\b(?:(top|above|over|up)|bottom|below|under(?:neath)?|beneath|down)\b/i.exec(
    text.slice(named.index),
  );
  if (step !== undefined) draft.resizeLettering(step);
  else if (!place) return false;
  if (place && (step === undefined || !/^(?:up|down)$/i.test(place[0])))
    draft.requirements.text_position = place[1] ? 'top' : 'bottom';
  const color = colorsIn(text, clause).at(-1);
  if (color) draft.recolor('text', color);
  draft.focus = 'text';
  return true;
}
