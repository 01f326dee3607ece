import type { LetteringLine } from '#ai/contracts';
import { union, type Box } from '../draw/geometry.js';
import { graphemes } from './fonts.js';
import { shape, type Shaped, type Typeface } from './shape.js';

/** One line of lettering in its place, as path data. */
export interface SetLine {
  text: string;
  d: string;
  /** The em, in the units of the box. */
  size: number;
  box: Box;
  arc?: LetteringLine['arc'];
}

/** Lines that are wrapped and sized, and not yet placed. */
export interface Block {
  rows: { shaped: Shaped; size: number }[];
  w: number;
  h: number;
}

export interface Room {
  w: number;
  h: number;
  maxSize: number;
  /** Lets short lines grow towards the width of the longest, as on a poster. */
  justify?: boolean;
}

/** The room for lettering that was asked to be some steps larger or smaller. It can grow only in height. */
export function resized(room: Room, steps = 0, tallest: number): Room {
  const scale = 1.3 ** steps;
  // A larger line soon has to wrap, so the height grows faster than the letters.
  const h = steps > 0 ? Math.max(room.h, Math.min(tallest, room.h * (1 + 0.8 * steps))) : room.h * scale;
  return { ...room, w: room.w * Math.min(1, scale), h, maxSize: room.maxSize * scale };
}

const LINE_GAP = 0.24;
const LATER_ENTRY = 0.62;
const LONGEST_WORD = 24;

interface Piece {
  text: string;
  width: number;
}

/** The places where a line may break: after spaces, and inside scripts or words that have none. */
function piecesOf(line: string, face: Typeface): Piece[] {
  return line
    .split(/(?<= )/)
    .flatMap((word) => {
      const unspaced = word.length > 8 && /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(word);
      return unspaced || word.length > LONGEST_WORD ? graphemes(word) : [word];
    })
    .map((text) => ({ text, width: shape(text, face).width + (text.endsWith(' ') ? 0.3 : 0.06) }));
}

function wrap(pieces: Piece[], measure: number): Piece[] {
  const rows: Piece[] = [];
  for (const piece of pieces) {
    const row = rows.at(-1);
    if (row && row.width + piece.width <= measure) {
      row.text += piece.text;
      row.width += piece.width;
    } else rows.push({ ...piece });
  }
  return rows;
}

/** Wraps the entries so that they come out as large as the room allows. The first is the headline. */
export function fitBlock(entries: string[], face: Typeface, room: Room): Block {
  const paragraphs = entries.flatMap((entry, i) =>
    entry.split('\n').map((line) => ({ pieces: piecesOf(line, face), weight: i === 0 ? 1 : LATER_ENTRY })),
  );
  const wrapped = (measure: number): (Piece & { weight: number })[] =>
    paragraphs.flatMap(({ pieces, weight }) =>
      wrap(pieces, measure / weight).map((row) => ({ ...row, weight })),
    );
  // A person who broke the lines has chosen the shape, so a further break must gain much more.
  const breakCost = entries.some((entry) => entry.includes('\n')) ? 0.6 : room.justify ? 0.97 : 0.86;

  let best = { score: 0, rows: wrapped(Infinity) };
  for (let measure = 60; measure > 1.5; measure *= 0.94) {
    const rows = wrapped(measure);
    const widest = Math.max(...rows.map(({ width, weight }) => width * weight));
    const tall = rows.reduce((sum, { weight }) => sum + weight * 1.05, -0.2);
    const size = Math.min(room.w / widest, room.h / tall, room.maxSize);
    const score = (size * breakCost ** Math.min(rows.length - paragraphs.length, 3)) / widest ** 0.02;
    if (score > best.score) best = { score, rows };
  }

  const shapes = best.rows.map(({ text, weight }) => ({ shaped: shape(text.trim(), face), weight }));
  const widest = Math.max(...shapes.map(({ shaped, weight }) => shaped.width * weight));
  const rows = shapes.map(({ shaped, weight }) => ({
    shaped,
    size: room.justify && weight === 1 ? Math.min(widest / shaped.width, 1.5) : weight,
  }));
  const tall = rows.reduce(
    (sum, { shaped, size }) => sum + shaped.height * size,
    LINE_GAP * (rows.length - 1),
  );
  const scale = Math.min(room.w / widest, room.h / tall, room.maxSize);
  return {
    rows: rows.map((row) => ({ ...row, size: row.size * scale })),
    w: widest * scale,
    h: tall * scale,
  };
}

export function placeBlock({ rows, h }: Block, centerX: number, top: number): SetLine[] {
  const inked = rows.reduce((sum, { shaped, size }) => sum + shaped.height * size, 0);
  const gap = (h - inked) / Math.max(1, rows.length - 1);
  let y = top;
  return rows.map(({ shaped, size }) => {
    const box = {
      x: centerX - (shaped.width * size) / 2,
      y,
      w: shaped.width * size,
      h: shaped.height * size,
    };
    y += box.h + gap;
    const d = shaped.glyphs.map((glyph) => {
      const k = glyph.scale * size;
      return glyph.path
        .transform(k, 0, 0, -k, box.x + (glyph.x - shaped.left) * size, box.y + (glyph.y - shaped.top) * size)
        .toSVG();
    });
    return { text: shaped.text, d: d.join(''), size, box };
  });
}

/** Sets a line over the top of a circle, with its lowest ink at the radius `inner`. */
export function placeArc(shaped: Shaped, size: number, cx: number, cy: number, inner: number): SetLine {
  const baseline = inner + (shaped.top + shaped.height) * size;
  const paths = shaped.glyphs.map(({ path, scale, x, y, advance }) => {
    // Spacing is measured a little above the baseline, where the eye judges it.
    const angle = ((x + advance / 2 - shaped.left - shaped.width / 2) * size) / (baseline + size * 0.1);
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const k = scale * size;
    return path
      .transform(k, 0, 0, -k, (-advance * size) / 2, y * size - baseline)
      .transform(cos, sin, -sin, cos, cx, cy);
  });
  return {
    text: shaped.text,
    d: paths.map((path) => path.toSVG()).join(''),
    size,
    box: union(
      paths.map(({ bbox }) => ({
        x: bbox.minX,
        y: bbox.minY,
        w: bbox.maxX - bbox.minX,
        h: bbox.maxY - bbox.minY,
      })),
    ),
    arc: { cx, cy, inner, outer: inner + shaped.height * size },
  };
}

/** A set line in the pixels of a picture that shows `view` at `scale` pixels a unit. */
export function inPixels({ text, box, arc }: SetLine, view: Box, scale: number): LetteringLine {
  const px = (units: number): number => Math.round(units * scale);
  return {
    text,
    box: { left: px(box.x - view.x), top: px(box.y - view.y), width: px(box.w), height: px(box.h) },
    ...(arc && {
      arc: { cx: px(arc.cx - view.x), cy: px(arc.cy - view.y), inner: px(arc.inner), outer: px(arc.outer) },
    }),
  };
}
