import type { Extent } from '#design/geometry';
import { breakerFor } from './breaker.js';
import type { FontLibrary } from './font-library.js';
import type { Line, Voice } from './line.js';

export interface SizedLine {
  line: Line;
  /** The height of its capitals. */
  size: number;
  /** From the top of the block. */
  baseline: number;
}

export interface Block extends Extent {
  lines: SizedLine[];
}

export interface Room extends Extent {
  /** The tallest that capitals may be. */
  letter: number;
  /** Each line is sized by itself to fill the width. */
  justified: boolean;
  maxLines: number;
  /** The least distance between baselines, and between two lines' ink, in letter heights. */
  leading: number;
  clearance: number;
  /** A further line is taken only if it makes the letters this many times larger. */
  reluctance: number;
}

/** Breaks and sizes a text, so that it is as large as the room allows. */
export function fitBlock(text: string, voice: Voice, room: Room, fonts: FontLibrary): Block {
  const { least, most, linesOf } = breakerFor(text, voice, fonts);

  let best: { block: Block; merit: number } | undefined;
  for (let count = least; count <= Math.max(least, Math.min(room.maxLines, most)); count++) {
    const block = stack(linesOf(count), room);
    const sizes = block.lines.map(({ size }) => size);
    const merit = room.justified ? justifiedMerit(block, sizes) : Math.min(...sizes);
    const isBetter = !best || merit > best.merit * room.reluctance;
    if (isBetter) best = { block, merit };
    // Further lines can only be smaller, once the letters are at their limit or the height is used up.
    const isFull = block.height >= room.height * 0.999 || Math.min(...sizes) >= room.letter * 0.999;
    if (isFull && (!room.justified || !isBetter)) break;
  }
  return best?.block ?? { lines: [], width: 0, height: 0 };
}

/** The size that its average letter has, less when lines fall short of the width or differ wildly. */
function justifiedMerit({ lines, width }: Block, sizes: number[]): number {
  const length = lines.reduce((sum, { line }) => sum + line.width, 0);
  const average = lines.reduce((sum, { line, size }) => sum + line.width * size, 0) / length;
  const shortest = Math.min(...lines.map(({ line, size }) => line.width * size)) / width;
  return average * shortest ** 0.35 * (Math.min(...sizes) / Math.max(...sizes)) ** 0.15;
}

function stack(lines: Line[], room: Room): Block {
  const widest = Math.max(...lines.map(({ width }) => width));
  const smallest = Math.min(room.letter, room.width / widest);
  const sizeOf = ({ width }: Line): number =>
    room.justified ? Math.min(room.letter, room.width / width, 2.6 * smallest) : smallest;

  const sized: SizedLine[] = [];
  for (const line of lines) {
    const [above, size] = [sized.at(-1), sizeOf(line)];
    const foot = above ? above.baseline + above.line.drop * above.size : 0;
    const clear = foot + line.rise * size + (above ? room.clearance * Math.min(size, 1.3 * smallest) : 0);
    const led = above && !room.justified ? above.baseline + room.leading * size : 0;
    sized.push({ line, size, baseline: Math.max(clear, led) });
  }
  const height = Math.max(...sized.map(({ line, size, baseline }) => baseline + line.drop * size));
  const scale = Math.min(1, room.height / height);
  return {
    lines: sized.map(({ line, size, baseline }) => ({
      line,
      size: size * scale,
      baseline: baseline * scale,
    })),
    width: Math.max(...sized.map(({ line, size }) => line.width * size)) * scale,
    height: height * scale,
  };
}
