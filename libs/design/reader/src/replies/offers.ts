// A guess is offered and not acted on. The question holds all of the change, so a "yes" needs nothing to be stored.
export const offerToReplace = (old: string, fresh: string): string =>
  `Should I change “${old}” to “${fresh}”?`;

/** The request that a question offers to carry out, if it is an offer. */
export const offerIn = (question: string): string | undefined =>
  /^Should I (change “[^”]+” to “[^”]+”)\?$/.exec(question)?.[1];

const AGREES = /\b(?:y|yes|yeah|yep|yup|ok|okay|sure|right|correct|exactly|do)\b/gi;
const POLITE = /\b(?:please|it|that(?:['’]?s)?|thanks|thank you|go ahead)\b|[\s,.!]/gi;

/** Whether an answer agrees, and says nothing else. */
export const isPlainYes = (answer: string): boolean =>
  answer.search(AGREES) >= 0 && answer.replace(AGREES, '').replace(POLITE, '') === '';
