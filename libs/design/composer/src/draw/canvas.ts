import type { SetLine } from '../lettering/set-text.js';
import type { Motif, Scene, Terrain } from '../scene/scene.js';
import type { Placed } from './arrange.js';
import type { Box, Random } from './geometry.js';
import type { Inks } from './inks.js';
import type { LayoutRules } from './layout.js';

/** What a style is given to paint. */
export interface Canvas {
  scene: Scene;
  inks: Inks;
  /** The colour behind everything, or null on a transparent design. */
  ground: string | null;
  /** All that will be seen, which is more than the design's frame when the output has another ratio. */
  view: Box;
  stage: Box;
  figures: Placed[];
  lines: SetLine[];
  /** The landscape behind the figures. Empty for none. */
  terrains: Terrain[];
  allows: (motif: Motif) => boolean;
  random: (purpose: string) => Random;
  /** One of the options, the same for the same take. */
  pick: <T>(purpose: string, options: readonly T[]) => T;
  /** A new id for a clip path or a filter. */
  id: () => string;
}

export interface Layer {
  markup: string;
  /**
   * `soft` layers use filters, which take most of a minute at print size, so they are rendered small and
   * scaled up. `pixel` layers are rendered on a coarse grid and become squares.
   */
  kind?: 'soft' | 'pixel';
}

export interface Style extends LayoutRules {
  lineArt: boolean;
  /** How much of the stage's height a lone figure takes. */
  figureShare: number;
  /** Sets its subject in a landscape even when none was asked for. */
  scenic: boolean;
  ground: (inks: Inks, dark: boolean) => string;
  paint: (canvas: Canvas) => Layer[];
}
