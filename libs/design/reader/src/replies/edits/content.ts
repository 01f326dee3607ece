import { readSubject } from '#design/brief';
import type { Catalog, Layer, LayerFields } from '#design/contracts';
import { enclosing, holds, inset, shortSide } from '#design/geometry';
import type { Clause } from '../clauses.js';
import { Question, type EditPlan, type Edit } from '../edit-plan.js';
import { textOf, whole, type Passage } from '../lines.js';
import { passagesLike, passagesSaying } from '../passages.js';
import { allArt, findTarget, type Target } from '../targets.js';
import { colorsNamed, sidesNamed } from '../values.js';
import { redrawn } from './drawing.js';
import { addToPicture, removeFromPicture, swapInPicture } from './picture.js';
import { checkWholeLines, keptInside } from './places.js';
import { markNamed, removeMarks } from './new-words.js';
import { respell } from './wording.js';

/** "The year" of "Est. 2019" takes the line with it, and so does "the est". */
const withLabel = (passage: Passage): Passage => {
  if (/^(?:est\.?|since)$/i.test(textOf(passage)) && /^\W*\d{4}$/.test(passage.line.text.slice(passage.end)))
    return { ...passage, end: passage.line.text.length };
  const rest = passage.line.text.replace(textOf(passage), '');
  if (/^(?:est|since|call|tel|phone|no|class of)?\W*$/i.test(rest.trim())) return whole(passage.line);
  const label = /\b(?:est\.?|since) $/i.exec(passage.line.text.slice(0, passage.start));
  return label ? { ...passage, start: label.index } : passage;
};

function removeTarget(target: Target, draft: EditPlan): void {
  const { layers, passages, core, figure, all, isAmbiguous } = target;
  const part = core?.find((it) => textOf(it) !== it.line.text);
  if (part) throw new Question(`Should I take out “${textOf(part)}”, or all of “${part.line.text}”?`);
  if (all === 'design' || isAmbiguous) throw new Question('Which part should I take out?');
  const [layer] = layers;
  if (figure !== undefined && layer?.kind === 'art') {
    draft.redraw(
      layer,
      redrawn(layer, figure, () => null, draft.catalog),
    );
    return;
  }
  const kept = draft.layers.filter((it) => it.kind !== 'shape' && !layers.includes(it));
  if (kept.length === 0 && passages.every((it) => textOf(it) === it.line.text))
    throw new Question('That would leave nothing to print. What should go in its place?');
  // "1954 - 2026" goes as one.
  const [first, last] = [passages[0], passages.at(-1)];
  const isRange =
    first &&
    last &&
    passages.length === 2 &&
    first.line === last.line &&
    /^\W+$/.test(first.line.text.slice(first.end, last.start));
  for (const passage of isRange ? [{ ...first, end: last.end }] : passages)
    draft.rewrite(withLabel(passage), '');
  for (const { id, kind } of layers) if (kind !== 'text') draft.content.push({ op: 'remove', layer: id });
}

export const remove: Edit = (clause, draft) => {
  const { other, text } = clause;
  const targets =
    clause.targets.length === 0 && other !== undefined && !/\b(?:from|on|in)\b/i.test(text)
      ? [other]
      : clause.targets;
  if (targets.length === 0) throw new Question('What should I take out?');
  // In "take the shine off the name", the name stays. A second thing that is named is a reason to ask.
  const rest = targets.reduce((left, phrase) => left.replace(phrase, '_'), text);
  if (/\bthe (?!words?\b)\w+ (?:\w+ )?(?:from|off|of|on|around|behind) _/i.test(rest))
    throw new Question(`I am not sure what to take out in “${text}”. Could you say it another way?`);
  for (const phrase of targets) {
    const mark = markNamed(phrase);
    const [named] = findTarget(phrase, draft)?.passages ?? [];
    // "The park" of "Millbrook Park" may be the word or the place.
    const noun = /^the (\p{Ll}+)$/u.exec(phrase)?.[1];
    if (
      named &&
      named.start > 0 &&
      named.end === named.line.text.length &&
      noun === textOf(named).toLowerCase() &&
      !/\bword\b/.test(text)
    )
      throw new Question(`Should I take out “${textOf(named)}”, or all of “${named.line.text}”?`);
    if (mark) removeMarks(mark, draft);
    else if (draft.hasDrawnPicture && !findTarget(phrase, draft)) removeFromPicture(phrase, clause, draft);
    else removeTarget(draft.find(phrase), draft);
  }
};

export const keepOnly: Edit = (clause, draft) => {
  const target = draft.targetOf(clause);
  if (!target) throw new Question('Which part should stay?');
  // "Just the year" may as well narrow down an earlier change.
  if (!target.all && target.passages.length > 0 && !/\b(?:every|no)thing\b/i.test(clause.text))
    throw new Question(
      'What should I do with that part? To drop the rest, say “remove everything except” and name it.',
    );
  checkWholeLines(target, 'keep');
  const [layer] = target.layers;
  const stays = (it: Layer): boolean =>
    target.layers.includes(it) ||
    target.passages.some(({ line }) => line.layers.some(({ id }) => id === it.id));
  for (const { id } of draft.layers.filter((it) => !stays(it)))
    draft.content.push({ op: 'remove', layer: id });
  if (target.figure !== undefined && layer) draft.redraw(layer, clause.targets.join(' and '));
};

/** The words, if they name something that can be drawn. */
function drawable(value: string | undefined, catalog: Catalog): string {
  const words = value
    ?.replace(/^(?:another|more|some more) /i, 'a ')
    .replace(/\blil\b/i, 'little')
    .slice(0, 200);
  if (
    !words ||
    /^(?:one|that|it|this|those|them|some)$/i.test(words) ||
    !readSubject(words, catalog)?.requirements.subjects.length
  )
    throw new Question('What should I draw?');
  return words;
}

const PLAIN_SHAPES: Partial<Record<string, LayerFields['shape']>> = {
  line: 'rule',
  divider: 'divider',
  sparkles: 'sparkles',
  dots: 'dots',
};

export const addArt: Edit = (clause, draft) => {
  const { values, way, other } = clause;
  if (draft.hasDrawnPicture && way !== 'above' && way !== 'below') return addToPicture(clause, draft);
  if (way === 'wearing' || way === 'holding') return addToFigure(way, clause, draft);
  const [side] = sidesNamed(other ?? '');
  const place = {
    ...(side && { side }),
    ...((way === 'above' || way === 'below') && ({ position: way } as const)),
  };
  for (const value of values.length > 0 ? values : [undefined]) {
    const noun = value?.toLowerCase().split(' ').at(-1) ?? '';
    const shape = Object.hasOwn(PLAIN_SHAPES, noun) ? PLAIN_SHAPES[noun] : undefined;
    draft.finish.push(
      shape
        ? { op: 'add', kind: 'shape', shape, ...place }
        : { op: 'add', kind: 'art', name: drawable(value, draft.catalog), ...place },
    );
  }
  draft.focus = { layers: [], passages: [] };
};

/** "Give the fox sunglasses". */
function addToFigure(link: string, clause: Clause, draft: EditPlan): void {
  const { layers: [layer, ...others] = [], figure = 0 } = draft.targetOf(clause) ?? allArt(draft) ?? {};
  if (layer?.kind !== 'art' || others.length > 0) throw new Question(`Which drawing should be ${link} that?`);
  const thing = drawable(clause.values.join(' and '), draft.catalog);
  const name = redrawn(layer, figure, (words) => `${words} ${link} ${thing}`, draft.catalog);
  draft.redraw(layer, name);
}

/** Of two things, the one that the design has is the old one, whichever was tagged as such. */
function oldAndNew(clause: Clause, draft: EditPlan): Clause {
  const things = [...clause.targets, ...clause.values].filter((it) => !/^it$/i.test(it));
  const shown = things.filter((it) => findTarget(it, draft));
  if (things.length !== 2 || shown.length !== 1) return clause;
  return { ...clause, targets: shown, values: things.filter((it) => !shown.includes(it)) };
}

export const swap: Edit = (tagged, draft) => {
  const clause = oldAndNew(tagged, draft);
  // "Can he be skating" is about the same figure, and names no other.
  if (clause.values.some((it) => /^(?!an? |the )(?:\w+ )?\w+ing\b/i.test(it)))
    return void draft.wishes.push(clause.text);
  const [phrase = clause.other] = clause.targets;
  const target = phrase === undefined || /^it$/i.test(phrase) ? allArt(draft) : findTarget(phrase, draft);
  // What is swapped turns out to be words, or is both and only spelled anew.
  const isRespelled =
    passagesSaying(phrase ?? '', draft.lines).length > 0 &&
    passagesLike(clause.values[0] ?? '', draft.lines, 0.7).length > 0;
  if (isRespelled || (target && target.passages.length > 0 && !target.all))
    return respell({ ...clause, targets: [], other: phrase }, draft);
  if (draft.hasDrawnPicture && !target?.layers.some(({ kind }) => kind === 'art'))
    return swapInPicture(target ? undefined : phrase, clause, draft);
  const name = drawable(clause.values.join(' and '), draft.catalog);
  if (!target && phrase !== undefined) draft.find(phrase);

  const [layer, ...others] = target?.layers ?? [];
  if (!layer || others.length > 0 || layer.kind === 'picture')
    throw new Question(`What should ${name} replace?`);
  if (layer.kind !== 'art') {
    draft.content.push({ op: 'remove', layer: layer.id });
    draft.finish.push({ op: 'add', kind: 'art', name, box: layer.box });
    return;
  }
  const figure = target?.figure ?? (phrase === undefined && layer.figures.length > 1 ? 0 : undefined);
  draft.redraw(layer, figure === undefined ? name : redrawn(layer, figure, () => name, draft.catalog));
  draft.focus = target;
};

/** The room that a frame takes, as a share of the print area's short side. */
const FRAME = 0.08;

export const border: Edit = ({ way, values }, draft) => {
  const present = findTarget('the border', draft)?.layers.filter(({ kind }) => kind === 'shape') ?? [];
  const [color] = colorsNamed(values, draft.catalog);
  if (way === 'off') {
    if (present.length === 0) throw new Question('This design has no border. What should I take out?');
    for (const { id } of present) draft.content.push({ op: 'remove', layer: id });
  } else if (present.length === 0) {
    const [side] = draft.view.document.sides;
    const box = side?.safe;
    // A drawing that runs to the edges stays behind the frame.
    if (
      side &&
      !draft.actions.includes('move') &&
      holds(side.safe, enclosing(side.layers.map((it) => it.box)), 0.05)
    )
      draft.finish.unshift(...keptInside(side, inset(side.safe, FRAME * shortSide(side.safe))));
    draft.finish.push({
      op: 'add',
      kind: 'shape',
      shape: 'frame',
      ...(box && { box }),
      ...(color && { color }),
    });
  } else if (color) draft.style(present, { color });
};
