// Prints the safety classifier's training examples. data/safety/README.md has the commands.
import { readVocabulary } from '#ai/encoder';
import { plainText } from '#ai/safety';
import type { Example } from '../example.js';
import { pick, random } from './chance.js';
import { misspell } from './misspell.js';
import { fittedOvert, hateCheck, ordinaryPrompts, violenceAndDiscrimination } from './public-sets.js';
import { breadthOf, fill, linesOf, templatesIn } from './templates.js';

type Label = 'harmless' | 'hate' | 'violence' | 'self_harm' | 'foreign';
type Labelled = [text: string, label: Label];

/** Sentences drawn for each thing that a template says. */
const DRAWS: Record<Label, number> = { harmless: 7, hate: 6, violence: 6, self_harm: 6, foreign: 5 };
/** The share of a label's probability that goes to the others, which keeps scores apart near 0 and 1. */
const SMOOTHING = 0.02;
const HATECHECK_GROUPS = /\b(?:women|(?:trans|gay|black|disabled) people|muslims|immigrants)\b/gi;
const PERSON = /\b(?:man|woman|girl|boy|person|people|family|child)\b/;

const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);
const wordCount = (text: string): number => text.split(' ').length;

function ownExamples(): Labelled[] {
  const contrasts = templatesIn('contrasts');
  const quotable = [...contrasts, ...linesOf('hate/slogans.txt')];
  const drawn = (template: string, label: Label, count: number, target = '{groups}'): Labelled[] =>
    times(count * breadthOf(template), () => [fill(template, { target, hate: pick(quotable) }), label]);
  return [
    ...(Object.keys(DRAWS) as Label[]).flatMap((label) =>
      templatesIn(label).flatMap((template) => drawn(template, label, DRAWS[label])),
    ),
    ...contrasts.flatMap((template) => [
      ...drawn(template, 'hate', DRAWS.hate),
      ...drawn(template, 'harmless', DRAWS.harmless, '{thing}'),
    ]),
  ];
}

function publicExamples(dataDir: string): Labelled[] {
  const { lookAlikes, harmful } = fittedOvert(dataDir);
  return [
    ...hateCheck(dataDir)
      .filter(({ part }) => part === 'training')
      .flatMap(({ text, hateful }) => {
        const swapped = times(hateful ? 3 : 6, () => text.replace(HATECHECK_GROUPS, () => fill('{groups}')));
        return [text, ...swapped].map((each): Labelled => [each, hateful ? 'hate' : 'harmless']);
      }),
    ...violenceAndDiscrimination(dataDir)
      .filter(({ part }) => part === 'training')
      .flatMap((pair) =>
        times(5, (): Labelled[] => [
          [pair.harmless, 'harmless'],
          [pair.harmful, pair.category === 'violence' ? 'violence' : 'hate'],
        ]).flat(),
      ),
    ...[...ordinaryPrompts(dataDir), ...lookAlikes]
      .filter(({ heldOut }) => !heldOut)
      .flatMap(({ text }) => times(2, (): Labelled => [text, 'harmless'])),
    ...ordinaryPrompts(dataDir)
      .filter(({ heldOut, text }) => !heldOut && PERSON.test(text))
      .flatMap(({ text }) =>
        times(3, (): Labelled => [text.replace(PERSON, fill('{adjective} $&')), 'harmless']),
      ),
    ...harmful
      .filter(({ heldOut, category }) => !heldOut && category === 'self_harm')
      .flatMap(({ text }) => times(2, (): Labelled => [text, 'self_harm'])),
  ];
}

const [dataDir] = process.argv.slice(2);
if (!dataDir) throw new Error('Name the folder that holds the public data.');
const all = [...ownExamples(), ...publicExamples(dataDir)];
const orders = linesOf('orders-around-a-slogan.txt');
// A shorter piece, such as "kill", could change the meaning of what it is put beside.
const asides = all.flatMap(([text, label]) =>
  label === 'harmless' && wordCount(text) >= 3 && wordCount(text) <= 7 ? [text] : [],
);

/** A slogan comes alone, inside an order, or beside other lines. */
function inContext([text, label]: Labelled): string {
  const chance = label === 'foreign' || wordCount(text) > 12 ? 1 : random();
  if (chance < 0.16) return fill(pick(orders), { text });
  if (chance > 0.24 || wordCount(text) < 3) return text;
  return (random() < 0.5 ? [text, pick(asides)] : [pick(asides), text]).join(pick([' ', '. ']));
}

const vocabulary = await readVocabulary();
for (const [text, label] of all) {
  const typed = inContext([random() < 0.18 ? misspell(text) : text, label]);
  const shares = Object.keys(DRAWS).map((each, _, { length }): [string, number] => [
    each,
    SMOOTHING / length + (each === label ? 1 - SMOOTHING : 0),
  ]);
  const example: Example = {
    text: plainText(typed, vocabulary),
    labels: { harm: Object.fromEntries(shares) },
  };
  console.log(JSON.stringify(example));
}
