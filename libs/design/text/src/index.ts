export { arcAround, arcExtent } from './arc.js';
export { belongTogether, leansOnNext, wordsOf } from './breaks.js';
export { FontLibrary } from './font-library.js';
export { FONTS_FILE, fontsFile } from './fonts-file.js';
export { shapeLine } from './line.js';
export { graphemes } from './runs.js';
export * from './set-text.js';
export * from './wording.js';
