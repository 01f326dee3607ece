export { encode, likeliest, WINDOW, type Chances, type Encoding, type TaggedWord } from './encoder.js';
export { readVocabulary } from './model-files.js';
export { inputOf } from './word-pieces.js';
export { SHAPE_SIZES, wordsOf, type Word } from './words.js';
