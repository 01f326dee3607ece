// Writes the reader's training examples: tsx tools/training/src/reader/examples.ts PUBLIC_DATA_DIR ROUNDS [SEED]
import { basename } from 'node:path';
import type { Example } from '../example.js';
import { filesIn, linesOf, parse, parseReply, type Stretch } from './markup.js';
import { chance, pick, startFrom } from './noise.js';
import { orderExample, retype, Spares, varyOrder } from './orders.js';
import { isForDevelopment, letteringPrompts, plainPrompts, textSwaps } from './public-sets.js';
import { replyExample, ReplyVarier, retypeReply, varyDecision } from './replies.js';

const [dir, rounds, seed = '1'] = process.argv.slice(2);
if (!dir || !Number(rounds)) throw new Error('Give the folder of the public sets, and a number of rounds.');

startFrom(Number(seed));

const written = (file: string): string[] => linesOf(file).filter((line) => !isForDevelopment(line));
const orders = filesIn('orders').flatMap(written).map(parse);
const edits = filesIn('edits').flatMap(written).map(parseReply);
const intents = filesIn('intents').map((file) => ({ intent: basename(file, '.txt'), lines: linesOf(file) }));
const spares = new Spares(orders);
const varier = new ReplyVarier(edits, spares);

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

function* round(isFirst: boolean): Generator<Example> {
  for (const order of orders) yield orderExample(isFirst ? order : varyOrder(order, spares));
  for (const prompt of [...lettering, ...lettering]) {
    const words = spares.of(pick(['slogan', 'title', 'name']));
    yield orderExample(
      retype(prompt.map((it) => (it.mark === '[' && chance(0.6) ? { ...it, text: words } : it))),
    );
  }
  for (const prompt of pictures.filter(() => chance(0.5)))
    yield orderExample(retype([{ mark: '{', text: prompt.split(' ').slice(0, 22).join(' ') }]));

  for (const edit of edits) {
    yield replyExample(isFirst ? edit : varier.edit(edit), 'change', true);
    if (chance(0.5)) yield replyExample(varier.edit(edit), 'change', true);
  }
  for (const swap of swaps.filter(() => chance(0.3))) yield replyExample(retypeReply(swap), 'change', true);
  for (const { intent, lines } of intents) {
    // What a plan's reader is asked to change, or to start, is no action on a design.
    const isTagged = intent !== 'change' && intent !== 'new_request';
    for (const line of lines) yield replyExample(varyDecision(line, intent, lines), intent, isTagged);
  }
}

for (let at = 0; at < Number(rounds); at++)
  for (const example of round(at === 0)) process.stdout.write(`${JSON.stringify(example)}\n`);
