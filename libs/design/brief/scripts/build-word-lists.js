// Rebuilds assets/brief. The source packages take 50 MB of memory each once loaded; these tables take 2.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { lexicon: tagged } = require('en-lexicon');
const wordnet = require('wink-lexicon/src/wn-words.js');
const senses = require('wink-lexicon/src/wn-word-senses.js');
const senseNames = require('wink-lexicon/src/wn-senses.js');
const emoji = Object.entries(require('unicode-emoji-json/data-by-emoji.json'));

const visible =
  /^noun\.(tops|animal|artifact|body|food|location|object|person|phenomenon|plant|shape|substance)$/;
const pictured = new Set(
  emoji
    .filter(([, { group }]) => /Animals|Food|Travel|Activities|Objects/.test(group))
    .map(([, { name }]) => name.toLowerCase().split(' ').at(-1)),
);

/** The letters are explained in src/english/lexicon.ts. */
function classesOf(word) {
  const tags = Object.hasOwn(tagged, word) ? tagged[word].split('|') : [];
  const kinds = Object.hasOwn(wordnet, word) ? senses[wordnet[word]].map((index) => senseNames[index]) : [];
  const [first = ''] = tags;
  const has = (tag, kind) => tags.some((it) => tag.test(it)) || kinds.some((it) => kind.test(it));
  // The tagged list was made from newspapers, where "ostrich" was once an adjective.
  const isOnlyThing =
    kinds.some((kind) => visible.test(kind)) && !kinds.some((kind) => kind.startsWith('adj'));
  return Object.entries({
    n: has(/^NNS?$/, /^noun/) || pictured.has(word),
    c: kinds.some((kind) => visible.test(kind)) || pictured.has(word),
    v: has(/^VBP?$/, /^verb/),
    A: first
      ? first.startsWith('JJ') && !isOnlyThing
      : kinds.length > 0 && kinds.every((kind) => kind.startsWith('adj')),
    V: first.startsWith('VB'),
    D: /^VB[DN]$/.test(first),
    R: first.startsWith('RB'),
    p: pictured.has(word),
  })
    .flatMap(([letter, holds]) => (holds ? [letter] : []))
    .join('');
}

function write(name, rows) {
  writeFileSync(new URL(`../../../../assets/brief/${name}`, import.meta.url), `${rows.sort().join('\n')}\n`);
}

const words = new Set([...Object.keys(tagged), ...Object.keys(wordnet), ...pictured]);
write(
  'words.txt',
  [...words].filter((word) => /^[a-z]{2,20}$/.test(word)).map((word) => `${word} ${classesOf(word) || '-'}`),
);
write(
  'emoji.txt',
  emoji.map(([symbol, { name }]) => `${symbol.replaceAll('\uFE0F', '')} ${name.toLowerCase()}`),
);
