import { matchDrawing, plainName } from '../catalog/match.js';

/** Words that name a drawing, and in a slogan nearly always mean something else. */
const FIGURATIVE =
  /^(?:world|home|present|fly|rock|bank|school|train|watch|ring|note|letter|drop|lock|tie|bow|saw|die|key|cross|bear|duck|seal|bat|hand|eye|door|date|weight|record|kid|child|person|man|woman|boy|girl|leo|cancer|bomb|poop?|coffin|knight|tap|tire|roof|rake|colt|bull|jeep|cigarette)s?$/;

/** A drawing for a design of lettering alone, in place of an ornament: a cup beside "But first, coffee". */
export function emblemFor(text: string[]): string | undefined {
  const words = plainName(text.join(' ')).split(' ').slice(0, 12);
  const arts = words
    .filter((word) => word.length > 2 && !FIGURATIVE.test(word))
    .map((word) => matchDrawing(word))
    .flatMap((match) => (match?.exact ? [match.art] : []));
  return arts.at(-1);
}
