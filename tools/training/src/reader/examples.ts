// Writes the reader's training examples: tsx tools/training/src/reader/examples.ts PUBLIC_DATA_DIR ROUNDS [SEED]
import { basename } from 'node:path';
import { hintsOf } from '#design/reader';
import type { Example } from '../example.js';
import { designFor } from './designs.js';
import { filesIn, linesOf, parse, parseReply, type Stretch } from './markup.js';
import { chance, pick, startFrom } from './noise.js';
import { orderExample, retype, Spares, varyOrder } from './orders.js';
import { isPattern, Patterns } from './patterns.js';
import { isForDevelopment, letteringPrompts, plainPrompts, textSwaps } from './public-sets.js';
import { replyExample, ReplyVarier, retypeReply, varyDecision } from './replies.js';
import { designsIn, inCompany, intentOf, kindsExample, letteringOf, recast } from './shown.js';

const [dir, rounds, seed = '1'] = process.argv.slice(2);
if (!dir || !Number(rounds)) throw new Error('Give the folder of the public sets, and a number of rounds.');

startFrom(Number(seed));

/** How often a pattern is drawn in a round, where a plain line is drawn once. */
const DRAWS = { orders: 22, edits: 6, intents: 8, designs: 30 };

const written = (file: string): string[] =>
  linesOf(file).filter((line) => isPattern(line) || !isForDevelopment(line));
const drawsOf = (lines: string[], draws: number): string[] =>
  lines.flatMap((line) => Array<string>(isPattern(line) ? draws : 1).fill(line));
const orders = filesIn('orders').flatMap(written);
const edits = filesIn('edits').flatMap(written);
const intents = filesIn('intents').map((file) => ({ intent: basename(file, '.txt'), lines: linesOf(file) }));
const designs = filesIn('designs').flatMap(designsIn);
const spares = new Spares(orders.filter((line) => !isPattern(line)).map(parse));
const patterns = new Patterns(spares);
const varier = new ReplyVarier(edits, spares, patterns);

const lettering = letteringPrompts(dir, 'training').map(({ prompt, text }): Stretch[] => {
  const at = prompt.search(/["“]/);
  const after = prompt.slice(at + 1).replace(/^[^"”]*["”]/, '');
  return [
    { mark: '{', text: prompt.slice(0, at) },
    { mark: '[', text },
    { mark: '{', text: after.slice(0, 80) },
  ];
});
const pictures = plainPrompts(dir, 'training');
const swaps = textSwaps(dir).map(({ prompt, from, to }) =>
  parseReply(
    `@respell ${prompt
      .replace(from, () => `<${from}>`)
      .replace(to, () => `[${to}]`)
      .replaceAll('"', "'")}`,
  ),
);

/** The example as it is read in reply to a design. Orders, and replies to a plan, are read without one. */
const withDesign = (example: Example, reply: Stretch[], share: number): Example =>
  chance(share) ? { ...example, hints: hintsOf(example.text, designFor(reply, spares)) } : example;

const changeExample = (reply: Stretch[]): Example =>
  withDesign(replyExample(retypeReply(reply), 'change', true), reply, 0.93);

function* repliesToDesigns(): Generator<Example> {
  for (const design of designs)
    for (const line of design.replies) {
      const [intent, text] = intentOf(line);
      const said = intent === 'change' ? varier.framed(inCompany(text, design)) : parseReply(text);
      const { reply, contents } = recast(said, design, spares, patterns);
      const example = replyExample(retypeReply(reply), intent, intent !== 'new_request');
      yield { ...example, hints: hintsOf(example.text, contents) };
    }
}

function* round(): Generator<Example> {
  // These are the nearest to what customers type, so they count three times.
  for (let time = 0; time < 3; time++) yield* repliesToDesigns();
  for (const { lettering } of designs) yield kindsExample(lettering);
  for (const line of drawsOf(linesOf('parts/designs.txt'), DRAWS.designs))
    yield kindsExample(letteringOf(patterns.fill(line)));

  for (const line of drawsOf(orders, DRAWS.orders)) {
    if (!isPattern(line) && chance(0.25)) continue;
    const order = parse(patterns.fill(line));
    const varied = isPattern(line) ? retype(order) : chance(0.15) ? order : varyOrder(order, spares);
    yield withDesign(orderExample(varied), varied, 0.15);
  }
  for (const prompt of lettering) {
    const words = spares.of(pick(['slogan', 'title', 'name']));
    yield orderExample(
      retype(prompt.map((it) => (it.mark === '[' && chance(0.5) ? { ...it, text: words } : it))),
    );
  }
  for (const prompt of pictures.filter(() => chance(0.35)))
    yield orderExample(retype([{ mark: '{', text: prompt.split(' ').slice(0, 22).join(' ') }]));

  for (const line of drawsOf(edits, DRAWS.edits)) yield changeExample(varier.edit(line));
  for (const swap of swaps.filter(() => chance(0.3))) yield changeExample(swap);
  for (const { intent, lines } of intents) {
    // What a plan's reader is asked to change, or to start, is no action on a design.
    const isTagged = intent !== 'change' && intent !== 'new_request';
    // Decisions have few wordings, and would be drowned by the remarks that resemble them.
    const draws = drawsOf(isTagged && intent !== 'unclear' ? [...lines, ...lines] : lines, DRAWS.intents);
    for (const line of draws) {
      const reply = varyDecision(patterns.fill(line), intent, () => patterns.fill(pick(lines)));
      yield withDesign(replyExample(reply, intent, isTagged), reply, 0.5);
    }
  }
}

for (let at = 0; at < Number(rounds); at++)
  for (const example of round()) process.stdout.write(`${JSON.stringify(example)}\n`);
