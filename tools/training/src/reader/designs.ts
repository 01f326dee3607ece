import type { Contents } from '#design/reader';
import { textOf, type Stretch } from './markup.js';
import { chance, pick, respelled } from './noise.js';
import type { Spares } from './orders.js';

/** Words that describe a part of any design, and so are neither written nor drawn in it. */
const DESCRIBES = new RegExp(
  `\\b(?:${`text words? writing letter\\w* wording type font lines? row name dates? year title head\\w+ subtitle tagline slogan
  numbers? phone website address quote saying caption time town motto print picture image graphic drawing art\\w* illustration
  icon logo clipart mascot pic animal it its him her he everything whole design rest colou?rs? layout size style look
  spacing mark point comma period apostrophe stop age day one`.replace(/\s+/g, '|')})\\b`,
  'i',
);
const NAMES_NO_PART = /^(?:cloth|product|placement|inks|background)/;
const ABOUT_WORDS = /^(?:respell|retype|append|caps|font|curve|outline|shadow|spacing|tilt)/;

/** A design that a reply could be about: it has what the reply names, and other things, some of which the reply has by chance. */
export function designFor(reply: Stretch[], spares: Spares): Contents {
  const lines = [spares.of('title'), spares.of(pick(['dated', 'dated', 'title', 'name']))];
  const drawn = [spares.noun()];
  const anyWordOf = (text: string): string => pick(text.match(/\p{L}{3,}/gu) ?? ['']);
  if (chance(0.12)) lines.push(anyWordOf(textOf(reply)));
  // A story names who is on the design, which does not make that name the thing to change.
  const story = textOf(reply.filter(({ mark }) => mark === ''));
  if (chance(0.3)) lines.push(...(story.match(/(?<=\w )\p{Lu}\p{Ll}+|^\p{Lu}\p{Ll}+(?= is )/u) ?? []));

  for (const { text, mark, action = '', clause } of reply) {
    if (mark === '[') {
      const hasOld = reply.some((it) => it.clause === clause && it.mark === '<');
      if (action === 'respell' && !hasOld && chance(0.85))
        lines.push(text.includes(' ') && chance(0.6) ? anyWordOf(text) : respelled(text));
      else if (/^(?:retype|addtext|addart|swap)/.test(action) && chance(action === 'retype' ? 0.3 : 0.08))
        lines.push(anyWordOf(text));
    }
    const isPart =
      (mark === '{' || (mark === '<' && !/^(?:color|font)$/.test(action))) && !NAMES_NO_PART.test(action);
    // A person may call the drawing something else, or name what the design lacks.
    if (!isPart || !action || chance(0.1)) continue;
    const bare = text.replace(/^(?:the word|the little|the|an?|that|our) | (?:part|line|bit|text)$/gi, '');
    const isQuoted = mark === '<' && /^(?:respell|retype)/.test(action);
    if (!isQuoted && DESCRIBES.test(/^\p{Lu}/u.test(bare) ? bare : text)) continue;
    const isWritten =
      ABOUT_WORDS.test(action) || /[\p{Lu}\d"]/u.test(bare) || (bare === text && / /.test(text));
    if (isWritten && !/^(?:swap|flip|wish)/.test(action)) lines.push(bare);
    else {
      drawn.push(bare);
      if (chance(0.12)) lines.push(bare);
    }
  }
  // A remark speaks of the design's parts too, so naming one must not be taken for a change.
  const isRemark = reply.length === 1 && reply[0]?.action === undefined;
  if (chance(isRemark ? 0.6 : 0.04)) drawn.push(...(textOf(reply).match(/(?<=\bthe )\w+/) ?? []));
  return { lines, drawn };
}
