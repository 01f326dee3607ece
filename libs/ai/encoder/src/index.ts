export { encode, likeliest, WINDOW, type Chances, type Encoding, type TaggedWord } from './encoder.js';
export { intentOf, READER, readIntent, type Intent, type IntentReading } from './intent.js';
export { wordLikeness, type Likeness } from './likeness.js';
export { readVocabulary } from './model-files.js';
export { keepingCompounds, meanChances, spansOf, taggingsOf, type Allows, type TaggedSpan } from './spans.js';
export { inputOf } from './word-pieces.js';
export { SHAPE_SIZES, wordsOf, type Word } from './words.js';
