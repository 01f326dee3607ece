import { describe, expect, it } from 'vitest';
import type { DesignDocument } from '#design/contracts';
import { layersOf, wholeContent } from '#design/document';
import { laidOut } from '../testing/laid-out.js';
import { catalog } from '../testing/views.js';
import { isPlainYes, offerIn } from './offers.js';
import { readReply } from './read-reply.js';

const boxOf = (document: DesignDocument, what: string) =>
  layersOf(document).find((it) => (it.kind === 'text' ? it.text.includes(what) : it.kind === what))!.box;

describe.each(['arched_headline', 'script_caps', 'name_portrait'])('replies carried out on %s', (layout) => {
  const { view, after } = laidOut(['Camp Wildwood', 'Summer 2027'], 'bear', layout);
  const edited = async (message: string) => {
    const reply = await readReply(message, view, catalog);
    if (reply.kind !== 'edit') throw new Error(`"${message}" was read as ${JSON.stringify(reply)}`);
    return after(reply.operations);
  };

  it('changes the words that are named, and keeps the drawing', async () => {
    const { lines, art } = wholeContent(await edited('change Wildwood to Pinewood'));
    expect(lines.map(({ text }) => text)).toEqual(['Camp Pinewood', 'Summer 2027']);
    expect(art).toEqual(wholeContent(view.document).art);
  });

  it('makes the whole design smaller', async () => {
    const document = await edited('make it smaller');
    for (const what of ['art', 'Summer'])
      expect(boxOf(document, what).height).toBeLessThan(boxOf(view.document, what).height);
  });

  it('adds a drawing below the words', async () => {
    const document = await edited('add a heart under the text');
    expect(layersOf(document).at(-1)!.box.y).toBeGreaterThan(boxOf(document, 'Summer').y);
  });

  it('keeps a drawing mirrored when it is laid out again', async () => {
    const reply = await readReply('flip the bear', view, catalog);
    const document = after([
      ...(reply.kind === 'edit' ? reply.operations : []),
      { op: 'configure', product: 'mug' },
    ]);
    expect(layersOf(document).find(({ kind }) => kind === 'art')).toMatchObject({ mirrored: true });
  });

  it('moves one line above the drawing', async () => {
    const document = await edited('put the bottom line above the bear');
    const { y, height } = boxOf(document, 'Summer');
    expect(y + height).toBeLessThanOrEqual(boxOf(document, 'art').y);
  });
});

describe('a headline that a layout set in two fonts', () => {
  const { view, after } = laidOut(['Nguyen Family Cruise', 'Bahamas 2028'], 'bicycle', 'script_caps');
  const partsOf = (document: DesignDocument) =>
    layersOf(document).flatMap((it) => (it.kind === 'text' && it.role === 'headline' ? it : []));
  const edited = async (message: string) => {
    const reply = await readReply(message, view, catalog);
    return after(reply.kind === 'edit' ? reply.operations : []);
  };

  it.each([
    ['remove the word Family', 'Nguyen Cruise'],
    ['change the headline to Nguyen Famous', 'Nguyen Famous'],
    ['change the headline to Ahoy', 'Ahoy'],
  ])('keeps its script after "%s"', async (message, text) => {
    const script = partsOf(view.document).find((it) => it.text === 'Family')!.font;
    const parts = partsOf(await edited(message));
    expect(parts.map((it) => it.text).join(' ')).toBe(text);
    expect(parts.map(({ font }) => font)).toContain(script);
  });

  it('finds a drawing by another of its names', async () => {
    expect(wholeContent(await edited('remove the bike')).art).toEqual([]);
  });
});

it('says so when words that fill the width cannot grow', async () => {
  const { view } = laidOut(['Go Wildcats', 'Jefferson Middle School'], 'cat', 'varsity_arch');
  expect(await readReply('make the title bigger', view, catalog)).toEqual({
    kind: 'unclear',
    question: expect.stringContaining('as large as it goes'),
  });
});

it.each([
  ['West View is two words', ['Westview Wildcats', 'Soccer'], ['West View Wildcats', 'Soccer']],
  ['the number should be 555-0129', ['24 Hour Service', '555-0192'], ['24 Hour Service', '555-0129']],
  [
    'Biscuit is a girl! Good Girl please',
    ['Biscuit', 'Good Boy Since 2019'],
    ['Biscuit', 'Good Girl Since 2019'],
  ],
  ['change the name to Max', ['Ansel is Four', 'Party Time'], ['Max is Four', 'Party Time']],
  ['lose the slogan', ['Delgado Plumbing', 'Fast Honest Service'], ['Delgado Plumbing']],
  ['take out blast off', ['Theo is 4', 'Blast Off'], ['Theo is 4']],
  ['change the city to Miami', ['Last Fiesta', 'Scottsdale'], ['Last Fiesta', 'Miami']],
])('changes no word but those meant by "%s"', async (message, lines, right) => {
  const { view, after } = laidOut(lines, 'cat', 'arched_headline');
  const reply = await readReply(message, view, catalog);
  const document = after(reply.kind === 'edit' ? reply.operations : []);
  expect(wholeContent(document).lines.map(({ text }) => text)).toEqual(right);
});

it('offers a guess, which a plain yes carries out', async () => {
  const { view, after } = laidOut(['Team Bride', 'Nashville'], 'ring', 'arched_headline');
  const asked = await readReply('it should be Bride Squad', view, catalog);
  const question = 'Should I change “Team Bride” to “Bride Squad”?';
  expect(asked).toEqual({ kind: 'unclear', question });
  expect(['Yes please!', "yes, that's right", 'ok go ahead'].map(isPlainYes)).not.toContain(false);
  expect(['yes, but in red', 'thanks', "don't"].map(isPlainYes)).not.toContain(true);

  const reply = await readReply(offerIn(question)!, view, catalog);
  expect(wholeContent(after(reply.kind === 'edit' ? reply.operations : [])).lines[0]!.text).toBe(
    'Bride Squad',
  );
});

it('makes no offer for one part of a reply, since a yes would lose the others', async () => {
  const { view } = laidOut(['Team Bride', 'Nashville'], 'ring', 'arched_headline');
  expect(await readReply('it should be Bride Squad, and make the ring bigger', view, catalog)).toEqual({
    kind: 'unclear',
    question: expect.not.stringContaining('Should I change'),
  });
});

it('reads a long run of spaces as one', async () => {
  const { view, after } = laidOut(['Biscuit', 'Good Boy'], 'dog', 'arched_headline');
  const reply = await readReply(`change "Good Boy" to "Good${' '.repeat(9900)}Girl"`, view, catalog);
  expect(wholeContent(after(reply.kind === 'edit' ? reply.operations : [])).lines[1]!.text).toBe('Good Girl');
});

describe('a change that would reach further than it was asked to', () => {
  const { view, after } = laidOut(["Noah's Big Day", 'Pine Lodge', 'June 2029'], 'bear', 'script_caps');
  const read = (message: string) => readReply(message, view, catalog);
  const edited = async (message: string) => {
    const reply = await read(message);
    return after(reply.kind === 'edit' ? reply.operations : []);
  };

  it.each([
    ['make Lodge red', 'only all of'],
    ['add Est. 1950 under the top line', 'only above or below all'],
  ])('is asked about: %s', async (message, words) => {
    expect(await read(message)).toEqual({ kind: 'unclear', question: expect.stringContaining(words) });
  });

  it('does no half of a sentence whose other half is in doubt', async () => {
    expect((await read('put the players names on the back')).kind).toBe('unclear');
  });

  it('takes a month with its year as one date', async () => {
    const { lines } = wholeContent(await edited('remove the date'));
    expect(lines.map(({ text }) => text)).toEqual(["Noah's Big Day", 'Pine Lodge']);
  });

  it('applies no effect that the reply has no word for', async () => {
    const reply = await read('can you make the bear look exactly like mine? he had one floppy ear');
    expect(reply.kind === 'edit' ? reply.operations : []).toEqual([]);
  });

  it('leaves the ending of a name that is spelled anew', async () => {
    expect(wholeContent(await edited('it is spelled Noa')).lines[0]!.text).toBe("Noa's Big Day");
  });

  it.each([
    ['remove "Dr"', 'Ana Silva'],
    ['add ", PhD" after Silva', 'Dr. Ana Silva, PhD'],
  ])('leaves no stray mark or space: %s', async (message, line) => {
    const { view, after } = laidOut(['Dr. Ana Silva'], 'owl', 'name_portrait');
    const reply = await readReply(message, view, catalog);
    expect(wholeContent(after(reply.kind === 'edit' ? reply.operations : [])).lines[0]!.text).toBe(line);
  });

  it('gives each part the colour that stands beside it', async () => {
    const layers = layersOf(await edited('black for the words, white for the bear'));
    const colors = layers.flatMap((it) =>
      it.kind === 'text' || it.kind === 'art' ? `${it.kind} ${it.color}` : [],
    );
    expect(new Set(colors)).toEqual(new Set(['text #141414', 'art #ffffff']));
  });
});
