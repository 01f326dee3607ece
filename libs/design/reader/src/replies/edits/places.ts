import type { Layer, Operation, Side } from '#design/contracts';
import { enclosing, holds, type Box } from '#design/geometry';
import type { Clause } from '../clauses.js';
import { Question, type EditPlan, type Edit } from '../edit-plan.js';
import { textOf } from '../lines.js';
import { allArt, findTarget, type Target } from '../targets.js';

/** How far "up a bit" is, as a share of the side. */
const NUDGE = 0.05;

const middleOf = ({ box }: Layer): number => box.y + box.height / 2;

function sideOf(layer: Layer | undefined, { view }: EditPlan): Side {
  const side = view.document.sides.find(({ layers }) => layer && layers.includes(layer));
  if (!side) throw new Question('Which part should move?');
  return side;
}

/** An operation on whole lines would reach further than a reply that names only some of a line's words. */
export function checkWholeLines({ passages }: Target, verb: string): void {
  // A year or a number is known by the words beside it, which go with it.
  const part = passages.find(
    (it) => !/\d/.test(textOf(it)) && /\p{L}{3}/u.test(it.line.text.replace(textOf(it), '')),
  );
  if (part) throw new Question(`I can ${verb} only all of “${part.line.text}”. How should that line read?`);
}

export const move: Edit = (clause, draft) => {
  const target = draft.targetOf(clause) ?? {
    layers: draft.view.document.sides[0]?.layers ?? [],
    passages: [],
    all: 'design',
  };
  const { way } = clause;
  if (target.figure !== undefined && target.figure > 0) return void draft.wishes.push(clause.text);
  checkWholeLines(target, 'move');
  if (way === undefined) throw new Question('Where should it go?');
  if (way === 'switch') return switchPlaces(target, clause, draft);
  if ((way === 'above' || way === 'below') && target.all !== 'design')
    return reorder(target, way, clause, draft);
  if (clause.other !== undefined && way !== 'center')
    throw new Question('I can put it above or below that, but not beside it. Which would you like?');

  const { safe } = sideOf(target.layers[0], draft);
  const boxes = target.layers.map(({ box }) => box);
  const room = (from: 'x' | 'y', length: 'width' | 'height', sign: number): number => {
    const free = boxes.map((box) =>
      sign < 0 ? box[from] - safe[from] : safe[from] + safe[length] - box[from] - box[length],
    );
    return sign * Math.max(0, Math.min(NUDGE * safe[length], ...free));
  };
  const dx = way === 'left' || way === 'right' ? room('x', 'width', way === 'left' ? -1 : 1) : 0;
  const dy = /^(?:up|above|down|below)$/.test(way)
    ? room('y', 'height', way === 'up' || way === 'above' ? -1 : 1)
    : 0;
  if (way !== 'center' && Math.abs(dx + dy) < 0.01)
    throw new Question('There is no room to move it that way. Should I make it smaller?');
  for (const { id, box } of new Set(target.layers)) {
    const x = way === 'center' ? safe.x + (safe.width - box.width) / 2 : box.x + dx;
    if (Math.abs(x - box.x) + Math.abs(dy) >= 0.01)
      draft.finish.push({ op: 'set', layer: id, box: { x, y: box.y + dy } });
  }
};

const surrounds = ({ box }: Layer, inner: Layer): boolean =>
  box.y < middleOf(inner) && middleOf(inner) < box.y + box.height;
const isBorder = (layer: Layer): boolean =>
  layer.kind === 'shape' && (layer.shape === 'frame' || layer.shape === 'label');

/** A side's layers from the top down, without the frames, wreaths and ribbons that stand around them. */
function stackOf({ layers }: Side): Layer[] {
  return layers
    .filter(
      (layer) => layer.kind !== 'shape' || !layers.some((it) => it.kind !== 'shape' && surrounds(layer, it)),
    )
    .sort((a, b) => middleOf(a) - middleOf(b));
}

function restack(stack: Layer[], { layers }: Side, draft: EditPlan): void {
  const isShared = (shape: Layer): boolean => stack.filter((it) => surrounds(shape, it)).length > 1;
  if (layers.some((it) => !stack.includes(it) && !isBorder(it) && isShared(it)))
    throw new Question('This layout has a fixed place for each part. Would you like to try another layout?');
  draft.stack = stack;
}

/** Puts a layer over all the others, and leaves no room for those that `go`. */
export function moveToTop(layer: Layer, go: Layer[], draft: EditPlan): void {
  const side = sideOf(layer, draft);
  const rest = (draft.stack ?? stackOf(side)).filter((it) => it !== layer && !go.includes(it));
  restack([layer, ...rest], side, draft);
}

/** Shrinks a side's layers as one, if they reach outside a box. */
export function keptInside({ layers }: Side, room: Box): Operation[] {
  const used = enclosing(layers.map(({ box }) => box));
  if (holds(room, used, 0.002)) return [];
  const scale = Math.min(1, room.width / used.width, room.height / used.height);
  const corner = {
    x: room.x + (room.width - used.width * scale) / 2,
    y: room.y + (room.height - used.height * scale) / 2,
  };
  return layers.map((layer) => scaledTo(layer, used, corner, scale));
}

function reorder(target: Target, way: 'above' | 'below', { other }: Clause, draft: EditPlan): void {
  const side = sideOf(target.layers[0], draft);
  const stack = draft.stack ?? stackOf(side);
  const isMoved = (layer: Layer): boolean => target.layers.includes(layer);
  const anchor = other === undefined ? undefined : findTarget(other, draft);
  const anchors = stack.filter(
    (it) =>
      !isMoved(it) && (anchor && anchor.all !== 'design' ? anchor.layers.includes(it) : it.kind !== 'shape'),
  );
  const edge = way === 'above' ? anchors[0] : anchors.at(-1);
  if (!edge) throw new Question(`What should it go ${way}?`);
  const sign = way === 'above' ? -1 : 1;
  if (stack.filter(isMoved).every((layer) => Math.sign(stack.indexOf(layer) - stack.indexOf(edge)) === sign))
    return;

  // When the words and the picture change places as wholes, the layout can do it properly.
  const art = allArt(draft)?.layers ?? [];
  const texts = draft.lines.flatMap(({ layers }) => layers);
  const [moves, stays] = target.passages.length > 0 ? [texts, art] : [art, texts];
  if (!draft.stack && moves.every(isMoved) && stays.length > 0 && stays.every((it) => anchors.includes(it))) {
    draft.layout.text_position = (way === 'above') === (moves === texts) ? 'top' : 'bottom';
    return;
  }
  const rest = stack.filter((layer) => !isMoved(layer));
  restack(rest.toSpliced(rest.indexOf(edge) + Math.max(0, sign), 0, ...stack.filter(isMoved)), side, draft);
}

function switchPlaces(target: Target, clause: Clause, draft: EditPlan): void {
  const [first, second] = draft.lines;
  const named = [...clause.targets, ...(clause.other === undefined ? [] : [clause.other])];
  const pair =
    named.length === 2
      ? named.map((phrase) => draft.find(phrase).layers)
      : target.all === 'text' && draft.lines.length === 2
        ? [first?.layers, second?.layers]
        : [];
  const [one = [], two = []]: (Layer[] | undefined)[] = pair;
  if (one.length === 0 || two.length === 0 || one.some((it) => two.includes(it)))
    throw new Question('Which two parts should change places?');
  const side = sideOf(one[0], draft);
  const switched = (draft.stack ?? stackOf(side)).flatMap((layer) => {
    if (layer === one[0] || layer === two[0]) return layer === one[0] ? two : one;
    return one.includes(layer) || two.includes(layer) ? [] : layer;
  });
  restack(switched, side, draft);
}

/** Where a layer goes when the group that it is part of is scaled, and its corner is moved. */
export function scaledTo(
  { id, box }: Layer,
  group: Box,
  corner: { x: number; y: number },
  scale: number,
): Operation {
  const [x, y] = [corner.x + (box.x - group.x) * scale, corner.y + (box.y - group.y) * scale];
  const [width, height] = [Math.max(0.05, box.width * scale), Math.max(0.05, box.height * scale)];
  return { op: 'set', layer: id, box: { x, y, width, height } };
}

/** Sets the layers one under another in their new order, around the middle that they had. */
export function restacked(draft: EditPlan): Operation[] {
  const { stack } = draft;
  if (!stack) return [];
  const { safe, layers } = sideOf(stack[0], draft);
  const groups = stack.map((layer) => {
    const members = [
      layer,
      ...layers.filter((it) => !stack.includes(it) && !isBorder(it) && surrounds(it, layer)),
    ];
    return { members, box: enclosing(members.map(({ box }) => box)) };
  });
  const used = enclosing(groups.map(({ box }) => box));
  const room = layers.some(isBorder) ? used : safe;
  const gap = used.height * 0.035;
  const height = groups.reduce((sum, { box }) => sum + box.height + gap, -gap);
  const scale = Math.min(1, room.height / height);
  let y = Math.max(
    room.y,
    Math.min(used.y + (used.height - height * scale) / 2, room.y + room.height - height * scale),
  );
  return groups.flatMap(({ members, box }) => {
    const corner = { x: safe.x + (safe.width - box.width * scale) / 2, y };
    y += (box.height + gap) * scale;
    return members.map((layer) => scaledTo(layer, box, corner, scale));
  });
}
