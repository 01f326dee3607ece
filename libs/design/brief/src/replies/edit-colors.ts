import type { Subject } from '#design/contracts';
import { BACKGROUND, colorsIn, TEXT, type Clause } from './clause.js';

/** Colours with no target: "make it blue", "pink and purple", "no, green". */
export function setColors(colors: string[], { draft, corrects, text }: Clause): void {
  const [only = null] = colors.length === 1 ? colors : [];
  const corrected = corrects === undefined ? undefined : draft.find({ name: corrects });
  const target = corrected ?? (corrects === 'background' || corrects === 'text' ? corrects : undefined);
  if (only && target) {
    draft.recolor(target, only);
    return;
  }
  if (only && /\b(?:both|them|all|everything)\b/i.test(text))
    for (const subject of draft.requirements.subjects) subject.color = only;

  // A subject's own colour would hide the new palette.
  const { main } = draft;
  const isOnlyColored = only !== null && main?.color && draft.requirements.colors.length === 0;
  if (main?.color && !colors.includes(main.color)) main.color = only;
  if (!isOnlyColored) draft.setPalette(colors);
}

/** "A darker blue" and "make the hat darker" change one colour, not the whole picture. */
export function shadeOne(
  target: string,
  shade: 'light' | 'dark',
  part: Subject | undefined,
  clause: Clause,
): boolean {
  const { draft } = clause;
  const { background, text_color } = draft.requirements;
  const shaded = (color: string) =>
    color.startsWith('#') ? color : `${shade} ${color.replace(/^(?:light|dark) /, '')}`;
  const [named] = colorsIn(target, clause);
  const partColor = named ?? part?.color;

  if (BACKGROUND.test(target)) {
    const base = named ?? (background === 'transparent' ? null : background);
    draft.recolor('background', base ? shaded(base) : shade === 'dark' ? 'charcoal' : 'off-white');
  } else if (TEXT.test(target)) draft.recolor('text', shaded(named ?? text_color ?? 'gray'));
  else if (part && partColor) draft.recolor(part, shaded(partColor));
  else if (named && draft.uses(named)) draft.swapColor(named, shaded(named));
  else if (named) setColors([shaded(named)], clause);
  else return false;
  return true;
}
