import { clamp } from '../color/tones.js';
import { fitBlock, placeArc, placeBlock, type Block, type SetLine } from '../lettering/set-text.js';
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
  if (isTextOnly(scene) && rules.lettersOnBackdrop) return onBackdrop(scene, safe, rules.face);
  return safe.w > safe.h * WIDE ? sideBySide(scene, safe, rules.face) : stacked(scene, safe, rules);
}

function onBackdrop({ text }: Scene, safe: Box, face: Typeface): Layout {
  const block = fitBlock(text, face, { w: safe.w * 0.72, h: safe.h * 0.58, maxSize: 400, justify: true });
  const [cx, cy] = center(safe);
  const stage = around([cx, cy], safe.w, clamp(block.h * 1.9, shortSide(safe), safe.h));
  return { stage, lines: placeBlock(block, cx, cy - block.h / 2) };
}

function sideBySide(scene: Scene, safe: Box, face: Typeface): Layout {
  const crowd = scene.figures.reduce((sum, { count, position }) => sum + (position ? 0 : count), 0);
  const w = Math.min(safe.h * (crowd > 1 ? 1.4 : 1), safe.w * (isTextOnly(scene) ? 0.24 : 0.48));
  const block = fitBlock(scene.text, face, {
    w: safe.w - w - GAP * 2.5,
    h: safe.h * 0.78,
    maxSize: 380,
    justify: true,
  });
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
  const [headline = '', ...rest] = scene.text;
  const [cx, cy] = center(safe);
  const tallest = safe.h > safe.w * 1.6 ? 1.65 : 1.12;
  const share = clamp(0.17 + scene.text.join('').length / 330, 0.2, 0.5) + (plain ? 0.06 : 0);
  const block = (entries: string[], part: number, maxSize: number): Block | undefined =>
    entries.length > 0
      ? fitBlock(entries, face, { w: safe.w - 30, h: safe.h * part, maxSize, justify: textOnly })
      : undefined;
  const room = (text?: Block): number => (text ? text.h + GAP : 0);

  const arched =
    arches && !plain && !textOnly && !headline.includes('\n') && seeded(scene.take, 'arch')() < 0.7;
  const shaped = arched ? shape(headline, face) : undefined;
  if (shaped && shaped.width > 2.8 && shaped.width < 11) {
    const below = block(rest, share * 0.7, 120);
    const radius = Math.min(safe.w * 0.43, (safe.h - room(below)) / 2.42);
    const inner = radius + 26;
    // The line may reach round the circle until its ends would leave the safe area.
    const size = Math.min(radius * 0.4, (inner * 2.05) / shaped.width, (radius * 0.36) / shaped.height);
    const crown = 26 + shaped.height * size;
    const h = Math.min(safe.h - crown - room(below), radius * 2 * (tallest + 0.1));
    const stage = { x: cx - radius, y: cy - (crown + h + room(below)) / 2 + crown, w: radius * 2, h };
    const arc = placeArc(shaped, size, cx, stage.y + radius, inner);
    if (arc.box.w <= safe.w + 20)
      return { stage, lines: [arc, ...(below ? placeBlock(below, cx, stage.y + h + GAP) : [])] };
  }

  const split = rest.length > 0 && !textOnly;
  const above = split ? block([headline], share * 0.8, 200) : undefined;
  const below = textOnly
    ? block(scene.text, 0.66, 380)
    : split
      ? block(rest, share * 0.6, 115)
      : block(scene.text, share, 215);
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
