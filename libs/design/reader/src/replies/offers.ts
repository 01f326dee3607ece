// A guess is offered and not acted on. The question holds all of the change, so a "yes" needs nothing to be stored.
export const offerToReplace = (old: string, fresh: string): string =>
  `Should I change “${old}” to “${fresh}”?`;

const YES =
  /^(?:(?:y|yes|yeah|yep|yup|ok|okay|sure|right|correct|exactly|please|do|it|that|thanks)\b[\s,.!]*){1,4}$/i;

/** The request that an answer stands for, if the question was an offer and the answer is a plain yes. */
export const offerTaken = (question: string, answer: string): string | undefined =>
  YES.test(answer.trim()) ? /^Should I (change “[^”]+” to “[^”]+”)\?$/.exec(question)?.[1] : undefined;
