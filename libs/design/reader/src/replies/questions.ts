// Questions that several parts of the reading ask.
export const WHAT_TO_CHANGE =
  'What would you like to change: the words, the picture, the colours or the size?';
export const WHAT_FIRST = 'That is more than I can change at once. What should I do first?';
export const WHICH_VERSION = 'Which version would you like back? Tell me its number.';
