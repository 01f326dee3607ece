import type { Brief, Design, PromptPlan } from '#design/contracts';
import { met, missed, type Observation } from '../score.js';
import { mentions, quoted, stems } from '../words.js';

const MAX_PROMPT_LENGTH = 4000;
const OPENING_LENGTH = 1000;
const numberWords = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
/** A negation and what it covers, up to the end of its clause. */
const negated = /\b(?:no|not|without|avoid(?:ing)?|exclud(?:e|ing)|free of|leave out)\b[^.;]*/gi;

/** Compares a prompt with what the person asked for, so that a rewrite cannot replace the request. */
export function observePrompt(brief: Brief, design: Design, prompt: PromptPlan): Observation[] {
  // The person's own words cannot misstate what the person asked for.
  if (prompt.prompt === brief.wish) return [met('coverage'), met('clarity')];
  const words = new Set(stems(prompt.prompt));
  return [
    ...coverage(brief, design, prompt.prompt, words),
    ownWords(brief, words),
    ...clarity(design, prompt),
    ...productConstraints(design, words),
    style(brief, design, prompt, words),
    ...negativePrompt(design, prompt),
  ];
}

function coverage(brief: Brief, design: Design, prompt: string, words: Set<string>): Observation[] {
  const hasColor = (color: string): boolean =>
    mentions(words, color) || mentions(words, design.swatches[color] ?? color);
  const hasCount = (count: number): boolean =>
    [String(count), numberWords[count]].some((word) => word && mentions(words, word));
  const { subjects, colors, text_content } = brief.requirements;
  const lost = {
    subject_missing: subjects.filter(({ name }) => !mentions(words, name)).map(({ name }) => name),
    count_missing: subjects
      .filter(({ count }) => count > 1 && !hasCount(count))
      .map(({ name, count }) => `${count} × ${name}`),
    color_missing: [...colors, ...subjects.flatMap(({ color }) => color ?? [])].filter(
      (color) => !hasColor(color),
    ),
    lettering_missing: text_content.filter(
      (text) => !text.split('\n').every((line) => prompt.includes(line.trim())),
    ),
  };
  const attributes = subjects.flatMap((subject) => subject.attributes ?? []);
  const dropped = attributes.filter((attribute) => !mentions(words, attribute));
  return [
    dropped.length === 0
      ? met('coverage')
      : missed(
          'coverage',
          'detail_missing',
          `The prompt leaves out ${quoted(dropped)}.`,
          1 - (0.5 * dropped.length) / attributes.length,
        ),
    ...Object.entries(lost)
      .filter(([, items]) => items.length > 0)
      .map(([code, items]) => missed('coverage', code, `The prompt leaves out ${quoted(items)}.`, 0.3)),
  ];
}

/** The requirements hold only what the rules understood; the person's wording holds the rest. */
function ownWords({ description = [] }: Brief, words: Set<string>): Observation {
  // A very long request has to be shortened, so only its opening counts.
  const own = [...new Set(stems(description.join(' ').slice(0, OPENING_LENGTH)))].filter(
    (word) => word.length > 3,
  );
  const kept = own.filter((word) => words.has(word)).length / own.length;
  if (own.length < 3 || kept >= 0.5) return met('coverage');
  return missed('coverage', 'request_replaced', 'The prompt drops most of what the request said.', kept);
}

function clarity(design: Design, { prompt, prompt_without_lettering }: PromptPlan): Observation[] {
  const seen = [met('clarity')];
  const words = stems(prompt_without_lettering);
  if (stems(prompt).length < 3) seen.push(missed('clarity', 'too_short', 'The prompt says too little.', 0.4));
  if (prompt.length > MAX_PROMPT_LENGTH)
    seen.push(missed('clarity', 'too_long', 'The prompt is so long that a model will drop part of it.', 0.7));
  if (words.length > 20 && new Set(words).size < words.length * 0.3)
    seen.push(missed('clarity', 'repetitive', 'The prompt repeats itself.', 0.4));

  const asked = new Set(stems(prompt_without_lettering.replace(negated, '')));
  const wanted = wantedWords(design);
  const contradicted = design.exclusions.filter((item) => mentions(asked, item) && !mentions(wanted, item));
  if (contradicted.length > 0)
    seen.push(
      missed(
        'clarity',
        'exclusion_contradicted',
        `The prompt asks for ${quoted(contradicted)}, which was to be left out.`,
        0.3,
      ),
    );
  return seen;
}

function productConstraints(design: Design, words: Set<string>): Observation[] {
  const saysAny = (...phrases: string[]): boolean => phrases.some((phrase) => mentions(words, phrase));
  const seen = [met('product_constraints')];
  if (
    design.transparent &&
    !saysAny('transparent', 'isolated', 'cut out', 'cutout', 'die cut', 'plain background')
  )
    seen.push(
      missed(
        'product_constraints',
        'background_missing',
        'The prompt does not ask for a background that can be left clear.',
        0.4,
      ),
    );
  if (
    design.max_colors !== null &&
    !saysAny(String(design.max_colors), 'embroidery', 'embroidered', 'limited', 'flat')
  )
    seen.push(
      missed(
        'product_constraints',
        'color_limit_missing',
        `The prompt does not keep to ${design.max_colors} colours.`,
        0.4,
      ),
    );
  return seen;
}

function style(brief: Brief, design: Design, prompt: PromptPlan, words: Set<string>): Observation {
  // A catalogue style may be spelled out in place of its id; that wording must then be in the prompt.
  const wording = prompt.dimensions.aesthetic;
  if (stems(design.style).some((word) => words.has(word)) || (wording && mentions(words, wording)))
    return met('style');
  const detail = `The prompt does not name the style "${design.style}".`;
  return missed('style', 'style_missing', detail, brief.requirements.style === null ? 0.7 : 0.4);
}

function negativePrompt(design: Design, { prompt, negative_prompt }: PromptPlan): Observation[] {
  const seen = [met('negative_prompt')];
  const ruledOut = new Set(stems(`${negative_prompt} ${(prompt.match(negated) ?? []).join(' ')}`));
  const forgotten = design.exclusions.filter((item) => !mentions(ruledOut, item));
  if (forgotten.length > 0)
    seen.push(missed('negative_prompt', 'exclusion_missing', `Nothing rules out ${quoted(forgotten)}.`, 0.3));

  const entries = new Set(negative_prompt.split(',').map((entry) => stems(entry).join(' ')));
  const banned = design.subjects.map(({ name }) => name).filter((name) => entries.has(stems(name).join(' ')));
  if (banned.length > 0)
    seen.push(
      missed(
        'negative_prompt',
        'subject_excluded',
        `The negative prompt rules out ${quoted(banned)}, which was asked for.`,
        0.3,
      ),
    );
  return seen;
}

/** "A polar bear, no other bears" names the excluded word for a good reason. */
function wantedWords({ subjects, product_type }: Design): Set<string> {
  return new Set(stems([...subjects.map(({ name }) => name), product_type ?? '', 'background'].join(' ')));
}
