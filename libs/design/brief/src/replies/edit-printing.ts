import { sidesOf } from '#design/contracts';
import { singular } from '../language/lexicon.js';
import { LETTERING, tokenize } from '../language/tokens.js';
import { DETERMINERS, LINKS, REQUEST_VERBS, TEXT_HEADS, wordSet } from '../language/vocabulary.js';
import { liftPrinting } from '../printing/lift-printing.js';
import { placementOf } from '../printing/placement.js';
import { isCloth } from '../printing/word-classes.js';
import { subjectIn, type Clause } from './clause.js';

const FILLER = wordSet(`change switch move keep go going goes printed everything whole thing small`);
/** One ink is swapped or taken out as any colour is, and the others stay. */
const CHANGES_ONE_INK =
  /^(?:remove|delete|drop|lose|get rid|take)\b|\b(?:instead of|rather than)\b|^(?:change|swap|switch|replace) (?:the )?(?!the )\w+(?: \w+)? (?:ink|thread) (?:to|with|for)\b/i;
/** These speak of a picture that is there already, or of the design itself. */
const NO_NEW_PICTURE = /^(?:remove|delete|drop|lose|no|without|get rid|take)\b|\bthis\b/i;

/**
 * Applies the printing terms of a clause, and gives what else it says: an empty text when that is nothing, and
 * undefined when it has no such terms.
 */
export function changePrinting(clause: Clause): string | undefined {
  const { draft, catalog } = clause;
  const { requirements } = draft;
  const product = requirements.product_type;
  // "Make the hat red" means the hat in the picture, when there is one.
  const isInPicture = (id: string): boolean =>
    /^(?:add|give)\b/i.test(clause.text) || subjectIn(id, clause) !== undefined;
  const { text, printing, pointsAtPicture } = liftPrinting(clause.text, catalog, (id) =>
    id === null ? isCloth(product, catalog) : id === product && !isInPicture(id),
  );
  const wantsPicture = pointsAtPicture && requirements.picture === null && !NO_NEW_PICTURE.test(clause.text);
  if (Object.keys(printing).length === 0 && !wantsPicture) return undefined;

  const { colors, ...fields } = printing;
  if (colors && CHANGES_ONE_INK.test(clause.text)) return undefined;
  if (fields.placement && /\b(?:add|also)\b/i.test(clause.text)) {
    const earlier = sidesOf(requirements);
    fields.placement = placementOf(
      [earlier.length > 0 ? earlier : (['front'] as const), fields.placement].flat(),
    );
  }
  Object.assign(requirements, fields);
  if (wantsPicture) draft.implied.push('picture');
  if (colors) {
    draft.setPalette(colors);
    // A part's own colour would hide the inks.
    if (!colors.includes(requirements.text_color ?? '')) requirements.text_color = null;
    for (const subject of requirements.subjects)
      if (!colors.includes(subject.color ?? '')) subject.color = null;
  }
  const saysMore = tokenize(text, catalog).some(
    ({ word, term }) =>
      word === LETTERING ||
      !(
        term?.id === product ||
        [LINKS, DETERMINERS, REQUEST_VERBS, FILLER].some((words) => words.has(word)) ||
        TEXT_HEADS.has(singular(word))
      ),
  );
  return saysMore ? text.replace(/ +/g, ' ').replace(/^[ ,]+|[ ,]+$/g, '') : '';
}
