import { LRUCache } from 'lru-cache';
import { cycle } from '../color/tones.js';
import { boundsOf, moved, type Placed } from '../draw/arrange.js';
import { fitInside, around, project, times, type Box } from '../draw/geometry.js';
import { ringsOf } from '../outline/paths.js';

const ROWS = 20;

/** A silhouette as level strips, which is exact enough to slide one up to another. */
const strips = new LRUCache<string, Box[], Box>({
  max: 200,
  memoMethod(outline, _stale, { context: box }) {
    const points = ringsOf(outline, 2).flat();
    const h = box.h / ROWS;
    return times(ROWS, (row) => {
      const y = box.y + row * h;
      const xs = points.flatMap((point) => (point[1] >= y && point[1] <= y + h ? point[0] : []));
      return xs.length > 0 ? [{ x: Math.min(...xs), y, w: Math.max(...xs) - Math.min(...xs), h }] : [];
    }).flat();
  },
});

const stripsOf = (group: Placed[]): Box[] =>
  group.flatMap(({ art, box }) =>
    strips.memo(art.outline, { context: art.box }).map((strip) => project(strip, art.box, box)),
  );

/** How far a group must move to one side to clear the others. */
function clearance(group: Placed[], others: Placed[], side: number, gap: number): number {
  const obstacles = stripsOf(others);
  let most = 0;
  for (const a of stripsOf(group))
    for (const b of obstacles)
      if (a.y < b.y + b.h + gap && b.y < a.y + a.h + gap)
        most = Math.max(most, gap + (side > 0 ? b.x + b.w - a.x : a.x + a.w - b.x));
  return most;
}

/** Sets smaller companions close round a lead: at its feet on the right and left, then at its shoulders. */
export function gather(lead: Placed[], others: Placed[][]): Placed[] {
  const bounds = boundsOf(lead);
  const size = Math.max(bounds.w, bounds.h);
  const share = others.length === 1 ? 0.56 : others.length === 2 ? 0.48 : 0.38;
  return others.reduce((placed, group, i) => {
    const side = i % 2 ? -1 : 1;
    const own = boundsOf(group);
    const { w, h } = fitInside(around([0, 0], size * share), own.w / own.h);
    const foot = bounds.y + bounds.h - cycle([0, size * (share + 0.06)], i >> 1);
    const slid = (y: number): Box => {
      const start = { x: bounds.x + (bounds.w - w) / 2, y, w, h };
      return { ...start, x: start.x + side * clearance(moved(group, start), placed, side, size * 0.035) };
    };
    const [standing, nestled] = [slid(foot - h), slid(bounds.y + (bounds.h - h) * 0.3)];
    // A deep hollow, such as a crescent's, is the better place.
    const isHollow = i === 0 && standing.x - nestled.x > size * 0.45;
    return [...placed, ...moved(group, isHollow ? nestled : standing)];
  }, lead);
}
