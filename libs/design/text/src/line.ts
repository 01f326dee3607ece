import { enclosing, heart, mapPath, type Box } from '#design/geometry';
import type { Outline } from './face.js';
import type { FontLibrary } from './font-library.js';
import { runsOf } from './runs.js';

export interface Glyph {
  outline: Outline;
  x: number;
  y: number;
  /** The middle of its letter. On a curve, a letter and its accents turn about it together. */
  pivot: number;
  isHeart: boolean;
}

/** A shaped line, in letter heights. Its ink starts at x = 0, and its baseline is y = 0. */
export interface Line {
  text: string;
  glyphs: Glyph[];
  width: number;
  /** How far the ink reaches above and below the baseline. */
  rise: number;
  drop: number;
  /** Its letters touch, so on a curve it must be bent as a whole. */
  isJoined: boolean;
  /** The signs that no font has. */
  missing: string[];
}

export interface Voice {
  font: string;
  /** Added between letters, in letter heights. */
  tracking: number;
  /** The letters' width, as a share of their own. */
  condensed?: number | undefined;
}

const JOINED_SCRIPTS = new Set(['Arabic', 'Devanagari']);
const UNSPACED_SCRIPTS = new Set([...JOINED_SCRIPTS, 'Thai']);
const HEART_BOX: Box = { x: 0.08, y: -0.98, width: 1.08, height: 1 };
const HEART: Outline = { path: heart(HEART_BOX), bounds: HEART_BOX };

/** Shapes one line of `whole`. */
export function shapeLine(text: string, whole: string, voice: Voice, fonts: FontLibrary): Line {
  const line = naturalLine(text, whole, voice, fonts);
  return voice.condensed === undefined ? line : narrowed(line, voice.condensed);
}

function narrowed(line: Line, share: number): Line {
  const glyphs = line.glyphs.map(({ outline: { path, bounds }, x, pivot, ...glyph }) => ({
    ...glyph,
    outline: {
      path: mapPath(path, (across, down) => [across * share, down]),
      bounds: { ...bounds, x: bounds.x * share, width: bounds.width * share },
    },
    x: x * share,
    pivot: pivot * share,
  }));
  return { ...line, glyphs, width: line.width * share };
}

function naturalLine(text: string, whole: string, { font, tracking }: Voice, fonts: FontLibrary): Line {
  const glyphs: Glyph[] = [];
  const missing: string[] = [];
  let [pen, isJoined] = [0, false];
  for (const { text: part, face, script, level } of runsOf(text, whole, font, fonts)) {
    if (face === 'missing') missing.push(part);
    else if (face === 'heart') {
      glyphs.push({ outline: HEART, x: pen, y: 0, pivot: pen + 0.62, isHeart: true });
      pen += 1.24 + tracking;
    } else {
      const { joined } = face.entry;
      const spacing = joined || UNSPACED_SCRIPTS.has(script) ? 0 : tracking;
      isJoined ||= joined || JOINED_SCRIPTS.has(script);
      const run = face.shape(part, { isRtl: level % 2 === 1, isSpaced: spacing > 0.02 });
      let pivot = 0;
      for (const [at, { outline, cluster, advance, dx, dy }] of run.entries()) {
        if (run[at - 1]?.cluster !== cluster) pivot = pen + advance / 2;
        if (outline.path.length > 0) glyphs.push({ outline, x: pen + dx, y: dy, pivot, isHeart: false });
        pen += advance + (run[at + 1]?.cluster === cluster ? 0 : spacing);
      }
    }
  }
  const ink = enclosing(
    glyphs.map(({ outline: { bounds }, x, y }) => ({ ...bounds, x: bounds.x + x, y: bounds.y + y })),
  );
  return {
    text,
    glyphs: glyphs.map((glyph) => ({ ...glyph, x: glyph.x - ink.x, pivot: glyph.pivot - ink.x })),
    // A line with no ink still has to be divided by.
    width: Math.max(ink.width, 0.1),
    rise: Math.max(ink.height, 0.1) - ink.y - ink.height,
    drop: ink.y + ink.height,
    isJoined,
    missing,
  };
}
