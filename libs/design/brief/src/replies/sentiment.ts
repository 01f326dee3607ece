import { wordSet } from '../language/vocabulary.js';

/** Replies that judge a design without changing it. */

const PRAISE = wordSet(`
  yes yeah yep yup y ok okay sure perfect great good fine nice lovely beautiful awesome amazing excellent brilliant
  wonderful fantastic gorgeous love like approve approved confirm confirmed accept accepted done lgtm ship exactly
  works spot ahead finalize finalise happy nailed cool keep take print 👍 👌 ❤ 😍 ✅ 🎉 💯`);
const AROUND_PRAISE = wordSet(`
  i i'm i'll it it's its is this that that's thats the one design looks look sounds really very so just absolutely
  thanks thank you thx please wow oh what wanted all on go with as to me for we we're now and much job work let's`);

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}\p{N}'?\uFFFC]+|\p{Extended_Pictographic}/gu) ?? []
  );
}

export function isApproval(text: string): boolean {
  const words = wordsOf(
    text.replace(
      /\b(?:no changes?(?: needed)?|that(?:'s| is) (?:it|the one)|that(?:'ll| will) do|(?:make|create|export|send(?: me)?|give me) the print file|(?:download|order) it)\b/gi,
      'yes',
    ),
  );
  return (
    words.some((word) => PRAISE.has(word)) &&
    words.every((word) => PRAISE.has(word) || AROUND_PRAISE.has(word))
  );
}

export function isRejection(text: string): boolean {
  const said = wordsOf(text).join(' ');
  return /^(?:(?:no|nope|nah|n|👎|reject(?:ed)?|cancel|discard|scrap|forget|never ?mind|stop|delete|i don't want)(?: (?:it|this|that|thanks|thank you|about it))? ?){1,3}$/u.test(
    said,
  );
}

/** Dislike that names nothing to change. */
export function isComplaint(text: string): boolean {
  const said = wordsOf(text).join(' ');
  return /^(?:(?:no|hm+|um+|meh|well|sorry) ?)*(?:(?:i )?(?:don't|do not|dont) (?:really )?(?:like|love) (?:it|this|that)(?: one)?|i hate (?:it|this)|(?:(?:it's|that's|this is) )?(?:not (?:quite|really|good|great|right|sure|it|what i (?:wanted|meant|asked for))(?: right)?|wrong|ugly|bad|terrible|awful|almost|close)|(?:change|fix|improve|edit) (?:it|this|something)|make it better|change the background)?$/.test(
    said,
  );
}

/** A clause that asks for nothing: "I love the fox", "keep the rest". */
export function isCourtesy(clause: string): boolean {
  return (
    isApproval(clause) ||
    isComplaint(clause) ||
    /^(?:no|nope|nah|not bad|same(?: thing| design)?|the same)$|^(?:i (?:really )?(?:like|love)|love|(?:keep|leave)(?! out| off| only| just)|(?:don't|do not) (?:change|touch)|everything else)\b/i.test(
      clause,
    )
  );
}

export const VARIATION =
  /^(?:(?:try|do|make|give|show|draw|generate|get|see)(?: me| it)? )?(?:again|(?:another|one more|a different|a new)(?: (?:one|version|variation|variant|option|take|try|go|attempt|time|layout))?|a variation|(?:some |more |other )?(?:variations|options)|something (?:else|different)|different(?:ly)?|regenerate|redo|retry|re-?roll)(?: (?:of )?(?:it|this|that))?$/i;
