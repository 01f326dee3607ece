import { depthOf, withoutDepth, type Depth } from './plan.js';
import { PERIOD, termsOf, wordSet } from './words.js';

const YEAR = String.raw`(?:1[5-9]|20)\d\d`;
const YEARS = new RegExp(
  String.raw`\b(?:(?:from|between|since|before|after|until) )?${YEAR}(?: ?(?:to|and|through|[-–]) ?${YEAR})?s?\b`,
  'i',
);
const DOCUMENT =
  /\b(?:report|(?:literature|systematic) review|comparison table|memo|white ?paper|slide deck|timeline|bibliography|executive summary)\b/i;
const FORMS = `table list checklist spreadsheet csv chart matrix summary brief briefing essay article presentation
  outline faq ranking recommendation one-pager slides bullets bullet.points blog.post`;
/** These are topics too, as in "the water table", so they count only where a form is asked for. */
const FORM = new RegExp(
  String.raw`(?<=\b(?:as|in|into|form of|make it|give me|want|need|just|only|write|produce|add) |^)` +
    String.raw`(?:an? (?:[\w-]+ ){0,2}?)?(?:${FORMS.split(/\s+/).join('|')})` +
    String.raw`(?=\s*(?:[.,;:!?)]|$)| (?:of|with|that|comparing|showing|for|on|please|instead|only|format)\b)`,
  'i',
);
const NARROWS =
  /\b(?:focus(?:ing|ed)?(?: more)? on|limit(?:ed| it) to|stick to|specifically|in particular|particularly|in terms of|only)\b([^.?!\n]{1,200})/i;

/** Words for the research itself, which are no part of its topic. */
const OF_THE_WORK = wordSet(`
  use using keep cover include consider go back just only instead ok okay yes thanks plan step steps section sections
  source sources citations references results data published detail details summary conclusion introduction format`);

export const topicTermsOf = (text: string): string[] =>
  termsOf(text).filter((term) => !OF_THE_WORK.has(term));

export interface Stated {
  scope: string | undefined;
  timeframe: string | undefined;
  depth: Depth | undefined;
  deliverable: string | undefined;
}

const timeframeIn = (text: string): string | undefined => (YEARS.exec(text) ?? PERIOD.exec(text))?.[0];
const deliverableIn = (text: string): string | undefined => (DOCUMENT.exec(text) ?? FORM.exec(text))?.[0];

/** A text less its period, its depth and its deliverable. */
export const subjectOf = (text: string): string =>
  withoutDepth(text.replace(timeframeIn(text) ?? '', '').replace(deliverableIn(text) ?? '', ''));

/** What a goal or an edit settles, in its own words. */
export function statedIn(text: string): Stated {
  const [narrowing, to = ''] = NARROWS.exec(text) ?? [];
  return {
    // "Only the last 2 years" narrows the period, and says nothing of the scope.
    scope: topicTermsOf(subjectOf(to.trim())).length > 0 ? narrowing : undefined,
    timeframe: timeframeIn(text),
    depth: depthOf(text),
    deliverable: deliverableIn(text),
  };
}
