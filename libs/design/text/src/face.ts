import { readFileSync } from 'node:fs';
import { Blob, Buffer as GlyphBuffer, Direction, Face as FontFile, Feature, Font, shape } from 'harfbuzzjs';
import { boundsOf, clockwise, grow, mapPath, parsePath, type Box, type Path } from '#design/geometry';
import { CairnError } from '#engine/contracts';
import type { FontEntry } from './fonts-file.js';

/** Lengths are in letter heights: the height of a capital is 1, the baseline is at 0, and down is positive. */
export interface Outline {
  path: Path;
  bounds: Box;
}

export interface ShapedGlyph {
  outline: Outline;
  /** Where its text starts. A letter and its accents share one. */
  cluster: number;
  advance: number;
  dx: number;
  dy: number;
}

/** Letters that are spaced out must not be tied into ligatures. */
const UNTIED = [new Feature('liga', 0), new Feature('clig', 0)];
/** Old-style figures look like a fault among capitals. */
const LINING = new Feature('lnum', 1);
const buffer = new GlyphBuffer();

/** One font file, read by HarfBuzz. */
export class Face {
  private readonly font: Font;
  private readonly unit: number;
  private readonly outlines = new Map<number, Outline>();

  constructor(
    readonly id: string,
    readonly entry: FontEntry,
    file: string,
  ) {
    const face = new FontFile(new Blob(readFileSync(file)));
    if (face.collectUnicodes().length === 0)
      throw new CairnError('config.invalid', `${file} is not a TrueType or OpenType font.`);
    this.font = new Font(face);
    const capital = this.font.nominalGlyph('H'.charCodeAt(0));
    // Faces are matched by the height of their capitals, since their ems mean little.
    this.unit = (capital ? this.font.glyphExtents(capital)?.yBearing : 0) || face.upem * 0.7;
  }

  covers(text: string): boolean {
    for (const sign of text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
      if (!this.font.nominalGlyph(sign.codePointAt(0) ?? 0)) return false;
    return true;
  }

  /** One run in one script and direction, from left to right. */
  shape(text: string, { isRtl, isSpaced }: { isRtl: boolean; isSpaced: boolean }): ShapedGlyph[] {
    buffer.reset();
    buffer.addText(
      Object.entries(this.entry.swap).reduce((swapped, [from, to]) => swapped.replaceAll(from, to), text),
    );
    buffer.setDirection(isRtl ? Direction.RTL : Direction.LTR);
    buffer.guessSegmentProperties();
    shape(this.font, buffer, isSpaced ? [LINING, ...UNTIED] : [LINING]);
    const positions = buffer.getGlyphPositions();
    return buffer.getGlyphInfos().map(({ codepoint, cluster }, at) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[at] ?? {};
      return {
        outline: this.outline(codepoint),
        cluster,
        advance: xAdvance / this.unit + (xAdvance > 0 ? 2 * this.entry.weight : 0),
        dx: xOffset / this.unit,
        dy: -yOffset / this.unit,
      };
    });
  }

  private outline(glyph: number): Outline {
    const known = this.outlines.get(glyph);
    if (known) return known;
    const drawn = mapPath(parsePath(this.font.glyphToPath(glyph)), (x, y) => [x / this.unit, -y / this.unit]);
    const path = this.entry.weight > 0 ? grow(drawn, this.entry.weight, 'sharp') : clockwise(drawn);
    const outline = { path, bounds: boundsOf(path) };
    this.outlines.set(glyph, outline);
    return outline;
  }
}
