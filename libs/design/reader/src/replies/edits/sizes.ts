import type { Operation, TextLayer } from '#design/contracts';
import { enclosing, inset, touch } from '#design/geometry';
import type { Clause } from '../clauses.js';
import { Question, type EditPlan, type Edit } from '../edit-plan.js';
import { resizes } from '../guards/resized.js';
import { allArt, type Target } from '../targets.js';
import { checkWholeLines, scaledTo } from './places.js';

const STEP = 1.25;
const TWO_LINES = 2.5;
/** Less than this would not be seen. */
const LEAST_GROWTH = 1.06;
/** The usual width of a letter, in letter heights. */
const LETTER_WIDTH = 0.7;

const resize =
  (direction: 1 | -1): Edit =>
  (clause, draft) => {
    const target = draft.targetOf(clause);
    if (target && clause.other !== undefined && !target.all) checkWholeLines(target, 'resize');
    const steps = direction * (clause.way === 'much' ? 2 : 1);
    if (!target) return scaleAll(STEP ** steps, draft);
    if (target.layers.length === 0) {
      const added = draft.finish.findLast((it) => it.op === 'add');
      if (added) added.scale = STEP ** steps;
      return;
    }
    if (clause.way === 'most' && direction === 1 && target.passages.length > 0 && !target.all)
      return makeLargest(target, clause, draft);
    if ((target.figure ?? 0) > 0) return void draft.wishes.push(clause.text);

    const art = allArt(draft)?.layers ?? [];
    const covers = (layers: unknown[]): boolean =>
      layers.length > 0 && layers.every((layer) => target.layers.some((it) => it === layer));
    const { text_size, adjustments } = draft.view.document.wishes;
    const stepped = (now: number): number => Math.max(-2, Math.min(2, now + steps));
    const sizes = {
      ...(covers(draft.lines.flatMap(({ layers }) => layers)) &&
        stepped(text_size) !== text_size && { text_size: stepped(text_size) }),
      // A new layout would take its colours from a drawing that was just recoloured.
      ...(covers(art) &&
        !draft.actions.includes('color') &&
        stepped(adjustments.scale) !== adjustments.scale && { art_size: stepped(adjustments.scale) }),
    };
    const works = (operations: Operation[]): boolean => resizes(operations, target, direction, draft.view);
    // In a new layout, the lines after one that was removed would move up into its font.
    const staysInPlace = draft.lines.length > 2 && draft.actions.includes('remove');
    const hasStep = Object.keys(sizes).length > 0 && !staysInPlace;
    if (hasStep && works([{ op: 'configure', ...sizes }])) return void Object.assign(draft.layout, sizes);
    const isAtLimit =
      !hasStep && !staysInPlace && target.all && (target.all === 'text' || !draft.actions.includes('color'));
    // A line that fills the width grows only when it gets the height to break in two.
    const scaled = [
      STEP ** steps,
      ...(direction > 0 && target.passages.length > 0 && !target.all ? [TWO_LINES] : []),
    ]
      .map((scale) =>
        [...new Set(target.layers)].map(({ id }): Operation => ({ op: 'set', layer: id, scale })),
      )
      .find(works);
    if (isAtLimit || !scaled)
      throw new Question(
        `That is as ${direction > 0 ? 'large' : 'small'} as it goes. What else would you like to change?`,
      );
    draft.finish.push(...scaled);
  };
export const bigger = resize(1);
export const smaller = resize(-1);

/** A layout shares its room between words and picture, so the whole design can only be scaled as it stands. */
function scaleAll(wanted: number, draft: EditPlan): void {
  const side = draft.view.document.sides[0];
  if (!side || side.layers.length === 0) return;
  const { safe, layers } = side;
  const used = enclosing(layers.map(({ box }) => box));
  const scale = wanted < 1 ? wanted : Math.min(wanted, safe.width / used.width, safe.height / used.height);
  if (wanted > 1 && scale < LEAST_GROWTH) {
    const hasBoth = draft.lines.length > 0 && allArt(draft) !== undefined;
    const offer = hasBoth
      ? 'Should the words or the picture get more of the room?'
      : 'What else would you like to change?';
    throw new Question(`The design already fills the print area. ${offer}`);
  }
  const placed = (start: number, length: number, from: number, span: number): number =>
    Math.max(from, Math.min(start + (length * (1 - scale)) / 2, from + span - length * scale));
  const [x, y] = [
    placed(used.x, used.width, safe.x, safe.width),
    placed(used.y, used.height, safe.y, safe.height),
  ];
  for (const layer of layers) draft.finish.push(scaledTo(layer, used, { x, y }, scale));
}

/** The shares of their joint height that two lines get when the lesser one becomes the larger. */
const [LARGER, LESSER] = [0.62, 0.34];

/** A long line cannot grow sideways, so it takes height from the headline next to it, and breaks. False if it cannot. */
function tradesRoom([own, ...parts]: TextLayer[], rivals: TextLayer[], draft: EditPlan): boolean {
  const [rival, ...others] = rivals.filter(({ letter_in }) => own && letter_in > own.letter_in);
  if (!own || !rival || parts.length + others.length > 0 || own.arc || rival.arc) return false;
  const joint = enclosing([own.box, rival.box]);
  const isAlone = draft.layers.every(
    (it) => it === own || it === rival || !touch(it.box, inset(joint, 0.02)),
  );
  if (!isAlone || rival.box.height < joint.height / 2) return false;
  for (const [layer, share] of [
    [own, LARGER],
    [rival, LESSER],
  ] as const) {
    const height = joint.height * share;
    const y = layer.box.y === Math.min(own.box.y, rival.box.y) ? joint.y : joint.y + joint.height - height;
    draft.finish.push({ op: 'set', layer: layer.id, box: { ...joint, y, height } });
  }
  return true;
}

/** The words grow as far as the width allows, and their rivals shrink by what is still missing. */
function makeLargest(target: Target, { other }: Clause, draft: EditPlan): void {
  const own = target.layers.filter((layer): layer is TextLayer => layer.kind === 'text');
  const rivals = draft.lines.flatMap(({ layers }) => layers).filter((layer) => !own.includes(layer));
  if (tradesRoom(own, rivals, draft)) return;
  const letter = Math.max(...own.map(({ letter_in }) => letter_in));
  const tallest = Math.max(letter, ...rivals.map(({ letter_in }) => letter_in));
  const width = draft.view.document.sides[0]?.safe.width ?? Infinity;
  const room = Math.min(
    ...own.map(({ text, letter_in }) => width / (text.length * letter_in * LETTER_WIDTH)),
  );
  const growth = Math.max(1, Math.min(room, 1.1 * (tallest / letter), 2.5));
  if (growth > 1) for (const { id } of own) draft.finish.push({ op: 'set', layer: id, scale: growth });
  const most = (letter * growth) / (other === undefined ? 1.3 : STEP);
  for (const { id, letter_in } of rivals)
    if (letter_in > most) draft.finish.push({ op: 'set', layer: id, scale: Math.max(0.1, most / letter_in) });
}
