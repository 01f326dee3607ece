import type { Brief, Catalog } from '#contracts';
import { reword } from '../briefs/description.js';
import { changedFields } from '../briefs/merge.js';
import { firstAndRecent, withWords } from '../briefs/words.js';
import { LETTERING } from '../language/tokens.js';
import { cuesIn } from '../request/cues.js';
import type { Lettered } from '../request/lettering.js';
import { unique } from '../request/reading.js';
import { Draft } from './draft.js';
import { ClauseEditor, type Clause } from './edit-clause.js';
import { isCourtesy, VARIATION } from './sentiment.js';

const VERB =
  '(?:make|add|remove|change|put|use|give|replace|swap|turn|delete|drop|lose|get rid|take|keep|leave|try|have|move|set|switch|no|without|more|less|the \\w+ should)';
const BREAK = new RegExp(
  String.raw`[.;!?]+(?: |$)|(?<!\bnot \w{1,20}(?: \w{1,20})?),? but |(?:,? (?:and also|and then|and|then|also|plus)|,) (?=(?:please )?${VERB}\b)| and (?=the \w+ \w)|,? and (?=\w+er\b)|(?<=^(?:yes|yeah|ok|okay|no|nope|nice|great|good|perfect|cool|thanks|love it|looks (?:good|great))), `,
  'i',
);
const OPENING =
  /^(?:(?:yes|yeah|ok|okay|hm+|um+|oh|oops|sorry|wait|actually|now|and|but|then|so|please|just|only(?= the| make)|maybe|perhaps|(?:can|could|would|will) (?:you|we)|(?:can|could) i (?:have|get|see)|i(?:'d| would) (?:like|prefer|love|rather have)(?: you)?(?: to)?|i (?:want|need|meant|said|think|prefer)(?: you)?(?: to)?|let's|how about|what about|(?:the )?same(?: thing| design)?(?= (?:in|on|as|with))|it's|it is|that's)\b[ ,]*){0,6}/i;
const HEDGES =
  /\b(?:a (?:little |tiny )?bit|a little(?= more| less| \w+er\b)|a touch|a tad|slightly|somewhat|please|for me|as well|too$|thanks|thank you)\b(?: of)?/gi;
const MOST_CLAUSES = 24;

export interface Edited {
  brief: Brief;
  /** Whether any of the message was understood as a change. */
  understood: boolean;
}

/** Applies an edit to a design, keeping everything that it does not mention. */
export function applyEdit(
  base: Brief,
  message: string,
  lettered: Lettered,
  catalog: Catalog,
  insist = false,
): Edited {
  const draft = new Draft(base.requirements);
  const corrects = /^(?:no|nope|actually|sorry|oops|wait|i meant)\b/i.test(message.trim())
    ? base.edit?.focus
    : undefined;
  const unread: string[] = [];
  let understood = false;

  for (const clause of clausesOf(lettered, corrects)) {
    if (VARIATION.test(clause.text)) draft.variation = understood = true;
    else if (new ClauseEditor(draft, clause, catalog).apply()) understood = true;
    else if (insist)
      understood =
        new ClauseEditor(draft, { ...clause, text: `add ${clause.text}` }, catalog).apply() || understood;
    else unread.push(clause.text);
  }
  // Beside a change that was understood, the rest is taken as part of it.
  if (understood)
    for (const text of unread)
      new ClauseEditor(draft, { text: `with ${text}`, lettering: [] }, catalog).apply();

  const [before, after] = [base.requirements, draft.requirements];
  const changed = changedFields(before, after);
  const description = reword(base.description ?? [], { before, after, renamed: draft.renamed }, catalog);
  const brief: Brief = {
    ...base,
    requirements: after,
    description: firstAndRecent(unique([...description, ...draft.notes])),
    cues: unique([...(base.cues ?? []), ...cuesIn(lettered.text)]),
    implied: unique(draft.implied),
    waived: [],
    edit: {
      instruction: message,
      changed: draft.notes.length > 0 ? [...changed, 'description'] : changed,
      variation: draft.variation,
      ...(draft.focus !== undefined && { focus: draft.focus }),
    },
    warnings: [...new Map(draft.warnings.map((warning) => [warning.code, warning])).values()],
  };
  return { brief: withWords(brief, [message]), understood };
}

function clausesOf({ text, lettering }: Lettered, corrects: string | undefined): Clause[] {
  const pieces = [...lettering];
  const parts = text.replace(/\n+/g, '. ').replace(/\s+/g, ' ').replaceAll('’', "'").trim().split(BREAK);
  return [...parts.slice(0, MOST_CLAUSES), parts.slice(MOST_CLAUSES).join(', ')]
    .map((part) => ({
      text: part
        .trim()
        .replace(OPENING, '')
        .replace(/^it (?=\w+er\b|more|less|in |on )/i, 'make it ')
        .replace(HEDGES, ' ')
        .replace(/ +/g, ' ')
        .replace(/^[ ,]{1,4}|[ ,]{1,4}$/g, ''),
      lettering: pieces.splice(0, part.split(LETTERING).length - 1),
      corrects,
    }))
    .filter(({ text }) => text !== '' && !isCourtesy(text));
}
