export { encode, likeliest, WINDOW, type Chances, type Encoding, type TaggedWord } from './encoder.js';
export { intentOf, READER, readIntent, type Intent, type IntentReading } from './intent.js';
export { readVocabulary } from './model-files.js';
export { keepingCompounds, meanChances, spansOf, type Allows, type TaggedSpan } from './spans.js';
export { inputOf } from './word-pieces.js';
export { SHAPE_SIZES, wordsOf, type Word } from './words.js';
