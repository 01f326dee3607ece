import { describe, expect, it } from 'vitest';
import { effectsOf } from '../testing/effects.js';
import { briefOf, catalog, viewOf } from '../testing/views.js';
import { readReply } from './read-reply.js';

const view = { ...viewOf(['Night Owl Run Club', 'Est. 2015'], ['owl']), earlier: [briefOf('an owl mug')] };
const read = async (message: string) => effectsOf(await readReply(message, view, catalog), view);

describe('what is only spoken of is asked about, and what is asked for is done', () => {
  it.each([
    ['why is the text blue', 'can the text be blue?', ['line1 color=blue', 'line2 color=blue']],
    ['pink would be awful', 'pink would be nice', ['colors=pink']],
    ['we might do hats next year', 'do hats', ['product=hat']],
    ['I was going to ask for navy but never mind', 'make it navy', ['colors=navy']],
    ['anything but red for the owl', 'make the owl red', ['art color=red']],
    ["I'd rather not lose the owl", 'lose the owl', ['remove art']],
    ['we won state in 2025', 'we actually started in 2013', ['line2 text=Est. 2013']],
    ['Mom wants a fox, I don’t', 'a fox instead of the owl', ['art name=fox']],
    ['make the owl face left', 'flip the owl', ['art mirrored=true']],
    ['this is way better than the first one', 'the first one was better', ['go_back 0']],
    ['if you can get them here by friday then go ahead', 'go ahead', ['approve']],
    ['too much pink', 'I would like pink', ['colors=pink']],
    ['he is going to love it', 'love it', ['approve']],
    ['make the owl a fox lol jk', 'make the owl a fox', ['art name=fox']],
    ["no I haven't paid", 'no thanks', ['reject']],
    ['omg', 'omg yes', ['approve']],
    ['nobody wants hoodies', 'we want hoodies', ['product=hoodie']],
    ['almost perfect', 'perfect', ['approve']],
    ["looks good, I'll confirm tomorrow", 'looks good, print it', ['approve']],
    ['do not cancel', 'please cancel', ['reject']],
    ['this would make a great poster someday', 'now a poster with a whale', ['new']],
  ])('%s', async (remark, request, effects) => {
    expect(await read(remark)).toEqual(['unclear']);
    expect(await read(request)).toEqual(effects);
  });
});

it.each([
  ['remove the word owl', ['line1 text=Night Run Club']],
  ["he's into sharks now, switch it to a shark please", ['art name=shark']],
  ['make the eyes blue', ['wish']],
  ["the owl's eyes should be pink", ['wish']],
  ['the owl should be pink', ['art color=pink']],
  ['no, make it blue', ['colors=blue']],
  ['no owl, a fox instead', ['art name=fox']],
  ['owl green letters black', ['art color=green', 'line1 color=black', 'line2 color=black']],
])('changes only the part that is meant by "%s"', async (message, effects) => {
  expect(await read(message)).toEqual(effects);
});
