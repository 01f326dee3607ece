import { z } from 'zod';
import { oneLine } from '../../text.js';
import type { ResearchPlan } from '../plan.js';
import { opening, sentencesOf, termsOf } from '../words.js';

const note = z.object({ quote: z.string(), claim: z.string() });
export type Note = z.infer<typeof note>;

export const notesReply = z.object({ notes: z.array(note) });

export const sourceNotes = z.object({
  n: z.int(),
  notes: z.array(note),
  /** Whether the whole of the stored text was read. */
  whole: z.boolean(),
  by_rules: z.boolean(),
  /** Quotations that the model noted, and the source does not have. */
  dropped: z.int(),
});
export type SourceNotes = z.infer<typeof sourceNotes>;

/** About the 8,000 tokens that the gate prices for a source. */
export const PART_CHARACTERS = 16_000;
const PASSAGE = /[^]{1,1000}(?:\n|$)|[^]{1,1000}\s|[^]{1,1000}/g;
const NOTES_BY_RULES = 3;

const stemsOf = (text: string): Set<string> => new Set(termsOf(text).map((term) => term.slice(0, 6)));

/** The texts that share most of the plan's terms, the best first. */
function ranked(
  texts: string[],
  { goal, constraints }: ResearchPlan,
): { text: string; at: number; score: number }[] {
  const wanted = stemsOf([opening(goal), ...constraints.notes].join(' '));
  return texts
    .map((text, at) => ({ text, at, score: [...stemsOf(text)].filter((stem) => wanted.has(stem)).length }))
    .sort((a, b) => b.score - a.score);
}

/** A source in up to `most` parts for a model to read. Of a longer one, the passages closest to the goal. */
export function partsOf(text: string, plan: ResearchPlan, most: number): { parts: string[]; whole: boolean } {
  let room = most * PART_CHARACTERS;
  const passages = ranked(text.match(PASSAGE) ?? [], plan);
  const kept = passages.filter((passage) => (room -= passage.text.length) >= 0).sort((a, b) => a.at - b.at);
  const joined = kept
    .map(({ text: passage, at }, index) =>
      at === (kept[index - 1]?.at ?? -1) + 1 ? passage : `\n[…]\n${passage}`,
    )
    .join('');
  const count = Math.min(most, Math.ceil(joined.length / PART_CHARACTERS));
  const size = Math.ceil(joined.length / count);
  const parts = Array.from({ length: count }, (_, n) =>
    joined.slice(n * size, (n + 1) * size).toWellFormed(),
  );
  return { parts, whole: kept.length === passages.length };
}

/** With no model to judge, a note is a sentence that has the goal's words in it. */
export function notesByRules(text: string, plan: ResearchPlan): Note[] {
  // Text files are often wrapped, so only an empty line or a list's mark ends a sentence that has no full stop.
  const unwrapped = text.replace(/(?<=\S)[ \t]*\n(?![\s*#|>-])/g, ' ');
  const sentences = [
    ...new Set(sentencesOf(unwrapped).map((line) => oneLine(line).replace(/^[*>-] /, ''))),
  ].filter((sentence) => sentence.length >= 30 && sentence.length <= 400 && !sentence.startsWith('#'));
  return ranked(sentences, plan)
    .filter(({ score }) => score > 0)
    .slice(0, NOTES_BY_RULES)
    .sort((a, b) => a.at - b.at)
    .map(({ text: quote }) => ({ quote, claim: '' }));
}
