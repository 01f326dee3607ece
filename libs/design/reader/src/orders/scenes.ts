// The model takes titles, names and turns of phrase for lettering. In a request for a picture, that needs more to go on.
import { meanChances, type TaggedWord } from '#ai/encoder';
import { isDrawnName, singular, speaksOfWriting, type Piece } from '#design/brief';
import type { Requirements } from '#design/contracts';

/** Whether all around the lines describes a picture, as in a prompt, with none of an order's words. */
export function isScene(words: TaggedWord[], lines: Piece[]): boolean {
  const around = words.filter(({ start }) => !lines.some((it) => it.start <= start && start < it.end));
  return around.length > 3 && (meanChances(around, 'part').art ?? 0) > 0.85;
}

/** Whoever is "named Rex" or "saying goodbye to" someone in a picture has nothing written on them. */
const NO_WRITING =
  /\bnamed\b|\b(?:zodiac|star|peace) sign\b|\bsaying (?:goodbye|farewell|hello|hi) to\b|\b(?:no|without(?: any)?) (?:text|words?|letter\w*|writing)\b/gi;
export const asksForWriting = (request: string): boolean =>
  speaksOfWriting(request.replace(NO_WRITING, '')) ||
  /\b(?:font|typography|calligraphy|quote|phrase|graffiti|monogram)\b/i.test(request);

const MEDIUM =
  /\b(?:art|artstation|painting|photo\w*|render\w*|illustration|drawing|sketch|watercolou?r|anime|manga|cinematic|realistic|detailed|[48]k|engine|lighting|portrait|screenshot|wallpaper|landscape|scene|still life)\b/i;
const CARRIER =
  /\b(?:sign|banner|board|note|card|label|bubble|text|logo|flag|screen|paper|cake|graffiti|tattoo|holding|with)\b/i;
const PLACED = /^\s*(?:underneath|below|above|across|at the (?:top|bottom)|on (?:it|top))\b/i;
/** A line that stands by itself begins and ends at one of these. */
const OPENS = /(?:^|[.!?:\n]|\b(?:with|for|and|put|print|want|need|just|add))\s*$/i;
const CLOSES =
  /^\s*(?:$|[^\p{L}\p{N}\s]|(?:with|and|on|in|for|above|over|under|below|across|at|around|please)\b)/iu;

export interface Found {
  lines: Piece[];
  isSure: boolean;
  words: TaggedWord[];
}

/** Whether lines without quotes are only a part of what the request describes. */
export function areDescription(
  request: string,
  { lines, isSure, words }: Found,
  wanted: Requirements,
): boolean {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return false;
  const [before, after] = [request.slice(0, first.start), request.slice(last.end)];
  if (/\bcalled\s+$/i.test(before) && /^\p{Ll}/u.test(first.content))
    return wanted.product_type === null && !asksForWriting(before.replace(/called\s+$/i, ''));
  if (!isSure && lines.length === 1) {
    const isSpeech = wanted.product_type === null && /\bsaying\s+$/i.test(before) && !CARRIER.test(before);
    if (isSpeech || (/\bwith (?:the|an?) $/i.test(before) && !asksForWriting(request))) return true;
  }
  if (asksForWriting(request) || (/\bwith\s+$/i.test(before) && PLACED.test(after))) return false;
  if (wanted.product_type !== null) {
    // "A poster of Mount Fuji" and "Mountain Goat sticker" name what is to be seen.
    const isShown =
      /\bof (?:an? |the )?$/i.test(before) || isDrawnName(singular(first.content.toLowerCase()));
    return lines.length === 1 && isShown && !request.includes(' with ');
  }
  if (isScene(words, lines) || /\bsaying\s+$/i.test(before)) return true;
  const isOrder = (wanted.inks ?? wanted.garment_color ?? wanted.placement ?? wanted.font) !== null;
  if (isOrder) return false;
  if (MEDIUM.test(`${before} ${after}`) || MEDIUM.exec(first.content)?.[0] === first.content) return true;
  // Keywords that are parted by commas describe a picture.
  if (!isSure && lines.length === 1 && /^,[^,]+,/.test(after) && !after.includes(' with ')) return true;
  const isMarked = lines.some(({ content }) => /\d|.\p{Lu}|^\p{Lu}\S*$/u.test(content));
  const endsAList =
    /,\s*$/.test(before) &&
    (meanChances(
      words.filter(({ end }) => end <= first.start),
      'part',
    ).art ?? 0) > 0.5;
  if (endsAList || /\b(?:named|of|by|as|from|like)\s+$/i.test(before)) return true;
  return !isSure && !(isMarked && (OPENS.test(before) || /,\s*$/.test(before)) && CLOSES.test(after));
}
