import { clamp } from '../color/tones.js';
import { fitBlock, placeArc, placeBlock, resized, type Block, type SetLine } from '../lettering/set-text.js';
import { shape, type Typeface } from '../lettering/shape.js';
import type { Scene } from '../scene/scene.js';
import { around, center, inset, seeded, shortSide, type Box } from './geometry.js';

export interface Layout {
  /** Where the backdrop and the figures go. */
  stage: Box;
  lines: SetLine[];
}

export interface LayoutRules {
  face: Typeface;
  /** The headline may arch over the stage. */
  arches: boolean;
  /** With nothing to draw, the lettering stands on the backdrop rather than under a small emblem. */
  lettersOnBackdrop: boolean;
}

const GAP = 44;
const WIDE = 1.45;

export const isTextOnly = ({ figures, scenery, text }: Scene): boolean =>
  figures.length + scenery.length === 0 && text.length > 0;

/** Divides the frame, whose short side is 1000 units, between the picture and the lettering. */
export function layOut(scene: Scene, frame: Box, rules: LayoutRules): Layout {
  const safe = inset(frame, scene.fixes.includes('more_margin') ? 115 : 70);
  if (scene.text.length === 0) {
    // A garment wants a compact emblem; a phone case or a mug wants its whole face used.
    const compact = safe.h > safe.w && safe.h < safe.w * 1.5;
    return {
      stage: compact ? around(center(safe), safe.w, Math.min(safe.h, safe.w * 1.28)) : safe,
      lines: [],
    };
  }
  if (isTextOnly(scene) && (rules.lettersOnBackdrop || scene.omit.includes('ornament')))
    return onBackdrop(scene, safe, rules.face);
  const isBeside = safe.w > safe.h * WIDE && scene.textPosition === undefined;
  return isBeside ? sideBySide(scene, safe, rules.face) : stacked(scene, safe, rules);
}

function onBackdrop({ text, textSize = 0, omit }: Scene, safe: Box, face: Typeface): Layout {
  const [across, down] = omit.includes('ornament') ? [0.84, 0.72] : [0.72, 0.58];
  const room = {
    w: safe.w * (across + (textSize > 0 ? 0.1 : 0)),
    h: safe.h * down,
    maxSize: 400,
    justify: true,
  };
  const block = fitBlock(text, face, resized(room, textSize, safe.h * (down + 0.1)));
  const [cx, cy] = center(safe);
  const stage = around([cx, cy], safe.w, clamp(block.h * 1.9, shortSide(safe), safe.h));
  return { stage, lines: placeBlock(block, cx, cy - block.h / 2) };
}

function sideBySide(scene: Scene, safe: Box, face: Typeface): Layout {
  const crowd = scene.figures.reduce((sum, { count, position }) => sum + (position ? 0 : count), 0);
  const { textSize = 0 } = scene;
  const usual = Math.min(safe.h * (crowd > 1 ? 1.4 : 1), safe.w * (isTextOnly(scene) ? 0.24 : 0.48));
  const w = usual * (1 - 0.15 * Math.max(0, textSize));
  const room = { w: safe.w - w - GAP * 2.5, h: safe.h * 0.78, maxSize: 380, justify: true };
  const block = fitBlock(scene.text, face, resized(room, textSize, safe.h * (0.84 + 0.08 * textSize)));
  const [cx, cy] = center(safe);
  const left = cx - (w + GAP * 2 + block.w) / 2;
  return {
    stage: around([left + w / 2, cy], w, Math.min(safe.h, w * 1.1)),
    lines: placeBlock(block, left + w + GAP * 2 + block.w / 2, cy - block.h / 2),
  };
}

function stacked(scene: Scene, safe: Box, { face, arches }: LayoutRules): Layout {
  const plain = scene.fixes.includes('plain_lettering');
  const textOnly = isTextOnly(scene);
  const { textSize = 0, textPosition } = scene;
  const [headline = '', ...rest] = scene.text;
  const [cx, cy] = center(safe);
  const tallest = safe.h > safe.w * 1.6 ? 1.65 : 1.12;
  const share = clamp(0.17 + scene.text.join('').length / 330, 0.2, 0.5) + (plain ? 0.06 : 0);
  const block = (entries: string[], part: number, maxSize: number): Block | undefined =>
    entries.length > 0
      ? fitBlock(
          entries,
          face,
          resized(
            { w: safe.w - 30, h: safe.h * part, maxSize, justify: textOnly },
            textSize,
            safe.h * (entries === scene.text ? 0.55 : 0.3),
          ),
        )
      : undefined;
  const room = (text?: Block): number => (text ? text.h + GAP : 0);

  const arched =
    arches &&
    !plain &&
    !textOnly &&
    textSize <= 0 &&
    textPosition !== 'bottom' &&
    !headline.includes('\n') &&
    seeded(scene.take, 'arch')() < 0.7;
  const shaped = arched ? shape(headline, face) : undefined;
  if (shaped && shaped.width > 2.8 && shaped.width < 11) {
    const below = block(rest, share * 0.7, 120);
    const radius = Math.min(safe.w * 0.43, (safe.h - room(below)) / 2.42);
    const inner = radius + 26;
    // The line may reach round the circle until its ends would leave the safe area.
    const size =
      Math.min(radius * 0.4, (inner * 2.05) / shaped.width, (radius * 0.36) / shaped.height) *
      1.3 ** textSize;
    const crown = 26 + shaped.height * size;
    const h = Math.min(safe.h - crown - room(below), radius * 2 * (tallest + 0.1));
    const stage = { x: cx - radius, y: cy - (crown + h + room(below)) / 2 + crown, w: radius * 2, h };
    const arc = placeArc(shaped, size, cx, stage.y + radius, inner);
    if (arc.box.w <= safe.w + 20)
      return { stage, lines: [arc, ...(below ? placeBlock(below, cx, stage.y + h + GAP) : [])] };
  }

  const split = rest.length > 0 && !textOnly && textPosition === undefined;
  const whole = split ? undefined : block(scene.text, textOnly ? 0.66 : share, textOnly ? 380 : 215);
  const [above, below] = split
    ? [block([headline], share * 0.8, 200), block(rest, share * 0.6, 115)]
    : textPosition === 'top'
      ? [whole, undefined]
      : [undefined, whole];
  const free = safe.h - room(above) - room(below);
  const h = Math.min(free, safe.w * (textOnly ? 0.42 : tallest));
  const top = cy - (room(above) + h + room(below)) / 2;
  const crowded = scene.figures.length > 1 || scene.figures.some(({ count }) => count > 1);
  const stage = around([cx, top + room(above) + h / 2], Math.min(safe.w, h * (crowded ? 1.4 : 1)), h);
  return {
    stage,
    lines: [
      ...(above ? placeBlock(above, cx, top) : []),
      ...(below ? placeBlock(below, cx, stage.y + h + GAP) : []),
    ],
  };
}
