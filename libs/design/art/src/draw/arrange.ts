import { isAccessory, type Figure } from '#design/contracts';
import { wornBox } from '../catalog/heads.js';
import type { Drawing } from '../catalog/drawing.js';
import { canMirror } from '../catalog/match.js';
import { cycle } from '../color/tones.js';
import { ringsOf } from '../outline/paths.js';
import { around, at, center, fitInside, project, times, union, type Box } from './geometry.js';

/** One copy of a figure in its place. */
export interface Placed {
  figure: Figure;
  art: Drawing;
  /** The line-art form, when the style wants it and the drawing has one. */
  line: Drawing['line'];
  box: Box;
  mirrored: boolean;
}

type Relation = NonNullable<Figure['position']>['relation'];

const GAP = 1.07;

/** Things that are specks beside an animal, unless they lead the picture. */
const SMALL = /^(lady beetle|blossom|daisy|balloon|mushroom|bone|yarn|hot beverage|.*(leaf|ball))$/;

export const moved = (group: Placed[], to: Box): Placed[] => {
  const from = boundsOf(group);
  return group.map((placed) => ({
    ...placed,
    box: project(placed.box, from, fitInside(to, from.w / from.h)),
  }));
};

export const boundsOf = (group: Placed[]): Box => union(group.map(({ box }) => box));

/** Lays groups out in as many rows as lets them be largest in a box of the given ratio. */
function inRows(groups: Placed[][], ratio: number): Placed[] {
  const layouts = times(groups.length, (i) => {
    const perRow = groups.length - i;
    const rows = times(Math.ceil(groups.length / perRow), (row) =>
      groups.slice(row * perRow, (row + 1) * perRow),
    );
    // A short row goes on top, as in a pyramid; the reading order stays.
    const queue = [...groups];
    let y = 0;
    return rows.reverse().flatMap(({ length }) => {
      const row = queue.splice(0, length);
      const boxes = row.map(boundsOf);
      const height = Math.max(...boxes.map(({ h }) => h));
      let x = -boxes.reduce((sum, { w }) => sum + w * GAP, 0) / 2;
      y += height * GAP;
      return row.flatMap((group, n) => {
        const { w, h } = cycle(boxes, n);
        x += w * GAP;
        return moved(group, { x: x - w * GAP, y: y - h, w, h });
      });
    });
  });
  // Side by side looks more natural than stacked, so width counts for a little less.
  const extent = (layout: Placed[]): number => Math.max(boundsOf(layout).w / ratio / 1.2, boundsOf(layout).h);
  return layouts.reduce((best, next) => (extent(next) < extent(best) ? next : best));
}

function beside(relation: Relation, anchor: Box, ratio: number, count: number): Box {
  const sized = (share: number): Box =>
    fitInside(around([0, 0], Math.max(anchor.w, anchor.h) * share * Math.min(1.7, count ** 0.5)), ratio);
  const [x] = center(anchor);
  const { w, h } = sized(
    {
      above: 0.42,
      below: 0.6,
      on: 0.8,
      in: 0.85,
      behind: 1.1,
      left_of: 0.9,
      right_of: 0.9,
      worn_by: 0.5,
      held_by: 0.5,
    }[relation],
  );
  switch (relation) {
    case 'above':
      return around([x, anchor.y - h * 0.58], w, h);
    case 'below':
      return around([x, anchor.y + anchor.h + h * 0.56], w, h);
    case 'on':
      return around([x, anchor.y + Math.min(anchor.h * 0.24, h * 0.3) - h / 2], w, h);
    case 'in':
      return around([x, anchor.y + anchor.h * 0.1 + h * 0.05], w, h);
    case 'held_by':
      return around(at(anchor, 0.86, 0.66), w, h);
    case 'left_of':
      return { x: anchor.x - w * GAP, y: anchor.y + anchor.h - h, w, h };
    case 'right_of':
      return { x: anchor.x + anchor.w + w * (GAP - 1), y: anchor.y + anchor.h - h, w, h };
    default:
      return around(at(anchor, 0.75, 0.25), w, h);
  }
}

/** A group with a smaller one on each side, on one ground line. Where room is short they tuck in behind it. */
function flanked(middle: Placed[], side: Placed[], ratio: number): Placed[] {
  const { x, y, w, h } = boundsOf(middle);
  const bounds = boundsOf(side);
  const size = fitInside(around([0, 0], Math.max(w, h) * 0.56), bounds.w / bounds.h);
  const outside = size.w * (ratio > 1.5 ? 1.1 : 0.78);
  const standing = (left: number): Placed[] => moved(side, { ...size, x: left, y: y + h - size.h });
  return [...standing(x - outside), ...standing(x + w + outside - size.w), ...middle];
}

/** Floats a group over its holder, with the end of its string on the holder's upper right edge. */
function aloft(group: Placed[], holder: Placed): Placed[] {
  const edgeOf = ({ art, line, box }: Placed): Box[] =>
    ringsOf((line ?? art).outline, 2)
      .flat()
      .map((point) => project(around(point, 0), (line ?? art).box, box));
  const lifted = moved(group, around([0, 0], Math.max(holder.box.w, holder.box.h) * 0.85));
  const hand = edgeOf(holder).reduce((a, b) => (b.x - b.y > a.x - a.y ? b : a));
  const end = lifted.flatMap(edgeOf).reduce((a, b) => (b.y > a.y ? b : a));
  const bounds = boundsOf(lifted);
  return moved(lifted, { ...bounds, x: bounds.x + hand.x - end.x, y: bounds.y + hand.y - end.y });
}

export interface Manner {
  drawingOf: (figure: Figure) => Drawing;
  lineArt?: boolean;
  /** Lets animals face the other way. */
  turned?: boolean;
  /** Sets the other subjects round the first, in place of rows of equals. */
  gather?: (lead: Placed[], others: Placed[][]) => Placed[];
  /** Makes one composition of a subject's copies, in place of rows of equals. */
  compose?: (one: Placed, count: number) => Placed[];
}

/** Places every copy of every figure inside a box, back to front. */
export function arrange(
  figures: Figure[],
  box: Box,
  { drawingOf, lineArt = false, turned = false, gather, compose }: Manner,
): Placed[] {
  if (figures.length === 0) return [];
  const ratio = box.w / box.h;
  const attachedTo = (figure: Figure): Figure[] =>
    figures.filter(({ position }) => position && figures[position.of] === figure);

  const single = (figure: Figure): Placed => {
    const art = drawingOf(figure);
    const line = lineArt ? art.line : null;
    return { figure, art, line, box: (line ?? art).box, mirrored: false };
  };

  const dressed = (figure: Figure): Placed[] => {
    const wearer = single(figure);
    const worn = attachedTo(figure)
      .filter(isAccessory)
      .flatMap((item) => {
        const isHeld = item.position?.relation === 'held_by';
        const group = withAttached(isHeld ? item : { ...item, count: 1 }, item);
        const { w, h } = boundsOf(group);
        if (isHeld && item.art === 'balloon') return aloft(group, wearer);
        if (isHeld) return moved(group, beside('held_by', wearer.box, w / h, item.count));
        const place = wornBox(item.art, w / h, wearer.art);
        return moved(group, project(place, wearer.art.box, wearer.box));
      });
    if (!turned || !canMirror(figure.art)) return [wearer, ...worn];
    return [wearer, ...worn].map((placed) => ({
      ...placed,
      mirrored: true,
      box: { ...placed.box, x: -placed.box.x - placed.box.w },
    }));
  };

  const withAttached = ({ count }: Figure, figure: Figure): Placed[] => {
    const copy = dressed(figure);
    const [bare, worn] = copy;
    let group =
      compose && count > 1 && bare && !worn
        ? compose(bare, count)
        : inRows(
            times(count, () => copy),
            figure.position ? 5 : ratio,
          );
    const anchor = boundsOf(group);
    const taken = new Set<Relation>();
    for (const other of attachedTo(figure)) {
      const relation = other.position?.relation;
      if (!relation || isAccessory(other)) continue;
      const others = withAttached(other, other);
      const { w, h } = boundsOf(others);
      const placed = moved(
        others,
        beside(
          relation,
          taken.has(relation) || relation === 'above' ? boundsOf(group) : anchor,
          w / h,
          other.count,
        ),
      );
      taken.add(relation);
      group = relation === 'behind' || relation === 'in' ? [...placed, ...group] : [...group, ...placed];
    }
    return group;
  };

  const free = figures.filter(({ position }) => !position);
  const scaled = (group: Placed[], share: number): Placed[] => {
    const { w, h } = boundsOf(group);
    return moved(group, around([0, 0], w * share, h * share));
  };
  const [lead, pair] = free;
  if (gather && lead && pair) {
    // Copies part company, so that they can stand on both sides, unless something is placed by them.
    const others = free
      .slice(1)
      .flatMap((figure) =>
        attachedTo(figure).every(isAccessory)
          ? times(figure.count, () => dressed(figure))
          : [withAttached(figure, figure)],
      );
    return moved(gather(withAttached(lead, lead), others), box);
  }
  // One snowman and two trees: stacked, the snowman would float, so the pair stands on either side of it.
  if (
    free.length === 2 &&
    lead?.count === 1 &&
    pair?.count === 2 &&
    attachedTo(pair).length === 0 &&
    ratio > 0.6
  )
    return moved(flanked(withAttached(lead, lead), dressed(pair), ratio), box);

  const groups = free.map((figure, i) =>
    scaled(withAttached(figure, figure), i > 0 && SMALL.test(figure.art) ? 0.55 / figure.count ** 0.25 : 1),
  );
  return moved(inRows(groups, ratio), box);
}
