import type { Path } from 'fontkit';
import { font, fontFor, graphemes, type FontName } from './fonts.js';

export interface Typeface {
  font: FontName;
  /** Extra space between letters, in ems. */
  tracking: number;
}

/** One line of glyphs at a size of one em, with the baseline at 0 and y pointing down. */
export interface Shaped {
  text: string;
  glyphs: { path: Path; scale: number; x: number; y: number; advance: number }[];
  left: number;
  width: number;
  top: number;
  height: number;
}

/** A word stays in one font where it can, so that a single accent does not look pasted in. */
function runsOf(text: string, preferred: FontName): { name: FontName; text: string }[] {
  const runs: { name: FontName; text: string }[] = [];
  for (const word of text.split(/( |\P{L}+)/u).filter(Boolean)) {
    const whole = /\p{L}/u.test(word) ? fontFor(word, preferred) : undefined;
    for (const part of whole ? [word] : graphemes(word)) {
      const name = whole ?? fontFor(part, preferred);
      const last = runs.at(-1);
      const signs = part.replace(/(?!\u200d)\p{Default_Ignorable_Code_Point}/gu, '');
      if (last && last.name === name) last.text += signs;
      else if (name) runs.push({ name, text: signs });
    }
  }
  return runs;
}

export function shape(text: string, face: Typeface): Shaped {
  const glyphs: Shaped['glyphs'] = [];
  const ink = { left: Infinity, right: -Infinity, top: -0.5, bottom: 0 };
  let pen = 0;
  // The emoji font hatches its red heart; the black one is solid, and takes the lettering's colour.
  for (const run of runsOf(text.replace(/[❤♥]/gu, '🖤'), face.font)) {
    const runFont = font(run.name);
    const scale = 1 / runFont.unitsPerEm;
    // Ligatures would break the letter spacing, and "fi" must read as two letters.
    const { glyphs: shapes, positions } = runFont.layout(run.text, { liga: false, clig: false });
    for (const [i, { path, id }] of shapes.entries()) {
      if (id === 0) continue;
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[i] ?? {};
      const [x, y] = [pen + xOffset * scale, -yOffset * scale];
      if (path.commands.length > 0) {
        glyphs.push({ path, scale, x, y, advance: xAdvance * scale });
        ink.left = Math.min(ink.left, x + path.bbox.minX * scale);
        ink.right = Math.max(ink.right, x + path.bbox.maxX * scale);
        ink.top = Math.min(ink.top, y - path.bbox.maxY * scale);
        ink.bottom = Math.max(ink.bottom, y - path.bbox.minY * scale);
      }
      if (xAdvance > 0) pen += xAdvance * scale + face.tracking + (path.commands.length > 0 ? 0 : 0.06);
    }
  }
  const [left, width] = glyphs.length > 0 ? [ink.left, ink.right - ink.left] : [0, 0.3];
  return { text, glyphs, left, width, top: ink.top, height: ink.bottom - ink.top };
}
