import type { Brief, Catalog } from '#design/contracts';
import { reword, same } from '../briefs/description.js';
import { changedFields, withCharacter } from '../briefs/merge.js';
import { hasField } from '../briefs/needs.js';
import { firstAndRecent, withWords } from '../briefs/words.js';
import { mentions } from '../language/mentions.js';
import { LETTERING, splice, tokenize } from '../language/tokens.js';
import { EDIT_WORDS } from '../language/vocabulary.js';
import { withOfferedPlacement } from '../printing/placement.js';
import { cuesIn } from '../request/cues.js';
import type { Lettered } from '../request/lettering.js';
import { unique } from '../request/reading.js';
import type { Clause } from './clause.js';
import { Draft } from './draft.js';
import { applyClause } from './edit-clause.js';
import { changePrinting } from './edit-printing.js';
import { isCourtesy, VARIATION } from './sentiment.js';

const VERB =
  '(?:make|add|remove|change|put|use|give|replace|swap|turn|delete|drop|lose|get rid|take|keep|leave|try|have|move|set|switch|no|without|more|less|the \\w+ should)';
const BREAK = new RegExp(
  String.raw`[.;!?]+(?: |$)|(?<!\bnot \w{1,20}(?: \w{1,20})?),? but |(?:,? (?:and also|and then|and|then|also|plus)|,) (?=(?:please )?${VERB}\b)| and (?=the \w+ \w)|,? and (?=\w+er\b)|(?<=^(?:yes|yeah|ok|okay|no|nope|nice|great|good|perfect|cool|thanks|love it|looks (?:good|great))), `,
  'i',
);
const OPENING =
  /^(?:(?:yes|yeah|ok|okay|hm+|um+|oh|oops|sorry|wait|actually|now|and|but|then|so|please|(?:just|only)(?! the)|maybe|perhaps|(?:can|could|would|will) (?:you|we)|(?:can|could) i (?:have|get|see)|i(?:'d| would) (?:like|prefer|love|rather have)(?: you)?(?: to)?|i (?:want|need|think|prefer)(?: you)?(?: to)?|let's|how about|what about|(?:the )?same(?: thing| design)?(?= (?:in|on|as|with))|it's|it is|that's)\b[ ,]*){0,6}/i;
const HEDGES =
  /\b(?:a (?:little |tiny )?bit|a little(?= more| less| \w+er\b)|a touch|a tad|slightly|somewhat|please|for me|as well|too$|thanks|thank you)\b(?: of)?/gi;
const MOST_CLAUSES = 24;

export interface Edited {
  brief: Brief;
  /** Whether any of the message was understood as a change. */
  understood: boolean;
}

/** Applies an edit to a design, keeping everything that it does not mention. `insist`: it is surely an edit. */
export function applyEdit(
  base: Brief,
  message: string,
  lettered: Lettered,
  catalog: Catalog,
  insist = false,
): Edited {
  // To change a part of a character, its parts must be subjects.
  const { character, subjects } = base.requirements;
  const cast = withCharacter(base.requirements, catalog);
  const touchesCharacter =
    character !== null &&
    cast.slice(0, cast.length - subjects.length).some(({ name }) => mentions(lettered.text, name));
  const draft = new Draft(
    touchesCharacter ? { ...base.requirements, character: null, subjects: cast } : base.requirements,
  );
  const corrects = /^(?:no|nope|actually|sorry|oops|wait|i meant)\b/i.test(message.trim())
    ? base.edit?.focus
    : undefined;
  const clauses = clausesOf({ ...lettered, text: respelled(lettered.text, catalog) }).map(
    (clause): Clause => ({ ...clause, corrects, draft, catalog }),
  );
  draft.variation = clauses.some(({ text }) => VARIATION.test(text));
  const unread = clauses.filter((clause) => !VARIATION.test(clause.text) && !applyWithPrinting(clause));
  const understood = unread.length < clauses.length;
  // Beside a change that was understood, the rest is taken as something to include.
  if (understood || insist)
    for (const clause of unread) applyClause({ ...clause, text: `with ${clause.text}` });

  const [before, after] = [base.requirements, draft.requirements];
  // The measure of a poster says nothing of a mug.
  if (after.product_type !== before.product_type && same(after.print_inches, before.print_inches))
    delete after.print_inches;
  const changed = changedFields(before, after);
  const description = reword(base.description ?? [], { before, after, renamed: draft.renamed }, catalog);
  const brief: Brief = {
    ...base,
    requirements: after,
    description: firstAndRecent(unique([...description, ...draft.notes])),
    cues: unique([...(base.cues ?? []), ...cuesIn(lettered.text)]),
    implied: unique([...draft.reopened, ...draft.implied.filter((field) => !hasField(after, field))]),
    waived: [],
    edit: {
      instruction: message,
      changed: draft.passesOn ? [...changed, 'description'] : changed,
      variation: draft.variation,
      ...(draft.focus !== undefined && { focus: draft.focus }),
    },
    warnings: [...new Map(draft.warnings.map((warning) => [warning.code, warning])).values()],
  };
  return { brief: withWords(withOfferedPlacement(brief, catalog), [message]), understood };
}

function applyWithPrinting(clause: Clause): boolean {
  const rest = changePrinting(clause);
  if (rest === undefined) return applyClause(clause);
  if (rest !== '') applyClause({ ...clause, text: rest });
  return true;
}

/** The rules for clauses match plain text, so slips in their words are mended first. */
function respelled(text: string, catalog: Catalog): string {
  const mended = tokenize(text, catalog).filter(({ word }) => EDIT_WORDS.has(word));
  return splice(
    text,
    mended.map((token) => ({ ...token, put: token.word })),
  );
}

function clausesOf({ text, lettering }: Lettered): Lettered[] {
  const pieces = [...lettering];
  const parts = text.replace(/\n+/g, '. ').replace(/\s+/g, ' ').replaceAll('’', "'").trim().split(BREAK);
  return [...parts.slice(0, MOST_CLAUSES), parts.slice(MOST_CLAUSES).join(', ')]
    .map((part) => ({
      text: part
        .trim()
        .replace(OPENING, '')
        .replace(/^it (?=\w+er\b|more|less|in |on )/i, 'make it ')
        .replace(/^i (?:meant|said) /i, 'make it ')
        .replace(/^(?:make it )?(?:the )?text[- ]only$/i, 'only the text')
        .replace(HEDGES, ' ')
        .replace(/ +/g, ' ')
        .replace(/^[ ,]{1,4}|[ ,]{1,4}$/g, ''),
      lettering: pieces.splice(0, part.split(LETTERING).length - 1),
    }))
    .filter(({ text }) => text !== '' && !isCourtesy(text));
}
