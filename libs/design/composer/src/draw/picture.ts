import type { Size } from '#ai/contracts';
import { habitatOf } from '../art/match.js';
import { adjust, clamp, cycle } from '../color/tones.js';
import type { SetLine } from '../lettering/set-text.js';
import type { Scene, Terrain } from '../scene/scene.js';
import { styles } from '../styles/index.js';
import { arrange } from './arrange.js';
import type { Canvas, Layer, Style } from './canvas.js';
import { around, at, center, inset, seeded, shortSide, type Box } from './geometry.js';
import { inksOf } from './inks.js';
import { isTextOnly, layOut, type Layout } from './layout.js';
import { colorAccents } from './ornaments.js';
import { rectangle } from './shapes.js';
import { fill } from './svg.js';

export interface Picture {
  /** The part of the plane that the output shows. */
  view: Box;
  /** The design's own area, which `view` holds. */
  frame: Box;
  layers: Layer[];
  lines: SetLine[];
}

const PLAIN_FACE = { font: 'noto-sans', tracking: 0.03 } as const;

function terrainsOf(scene: Scene, scenic: boolean): Terrain[] {
  if (scene.scenery.length > 0) return scene.scenery.map(({ terrain }) => terrain);
  const [lead] = scene.figures;
  const habitat = scenic && lead && !scene.omit.includes('backdrop') ? habitatOf(lead.art) : undefined;
  const wanted: Terrain[] = habitat === 'forest' ? ['mountains', 'forest'] : habitat ? [habitat] : [];
  return wanted.filter((terrain) => !scene.omit.includes(terrain));
}

/** In a landscape the figures stand on the ground, and leave some of it to be seen. */
function figureRoom(scene: Scene, stage: Box, terrains: Terrain[], style: Style): Box {
  const grounded = terrains.some((terrain) => terrain !== 'space');
  const crowded = scene.figures.length > 1 || scene.figures.some(({ count }) => count > 1);
  const usual =
    (scene.scenery.length > 0 ? 0.58 : grounded ? 0.66 : style.figureShare) +
    (stage.w > stage.h * 1.6 ? 0.1 : 0);
  const share = clamp(usual + (crowded ? 0.08 : 0) + scene.adjustments.scale * 0.11, 0.3, 0.95);
  const w = stage.w * Math.min(0.95, share * Math.max(1, stage.h / stage.w) ** 0.25);
  return around(at(stage, 0.5, grounded ? Math.max(0.5, 0.92 - share / 2) : 0.5), w, stage.h * share);
}

export function layoutOf(scene: Scene): Layout & { frame: Box } {
  const unit = Math.min(scene.size.width, scene.size.height) / 1000;
  const frame = { x: 0, y: 0, w: scene.size.width / unit, h: scene.size.height / unit };
  const style = styles[scene.style];
  const rules = scene.fixes.includes('plain_lettering') ? { ...style, face: PLAIN_FACE } : style;
  return { frame, ...layOut(scene, frame, rules) };
}

/** Paints a scene as layers of SVG for an output of the given size. */
export function paintPicture(scene: Scene, size: Size): Picture {
  const { frame, stage, lines } = layoutOf(scene);
  const zoom = Math.min(size.width / frame.w, size.height / frame.h);
  const view = around(center(frame), size.width / zoom, size.height / zoom);

  const style = styles[scene.style];
  const long = Math.max(stage.w, stage.h) > shortSide(stage) * 1.6;
  const terrains = isTextOnly(scene) ? [] : terrainsOf(scene, style.scenic || long);
  const inks = inksOf(scene, style.lineArt);
  const usualGround = adjust(style.ground(inks, scene.theme.dark), 0, scene.adjustments.brightness);
  const ground = scene.transparent ? null : (scene.background ?? usualGround);
  const hasOwnLight = scene.figures.some(({ art }) => /^sun\b|moon$/.test(art));
  const figures =
    scene.emblem === undefined || style.lettersOnBackdrop ? scene.figures : [{ art: scene.emblem, count: 1 }];
  let ids = 0;
  const canvas: Canvas = {
    scene,
    inks,
    ground,
    view,
    stage,
    lines,
    terrains,
    figures: arrange(figures, figureRoom(scene, stage, terrains, style), {
      lineArt: style.lineArt,
      turned: seeded(scene.take, 'facing')() < 0.4,
    }),
    allows: (motif) => !scene.omit.includes(motif) && !(motif === 'sun' && hasOwnLight),
    random: (purpose) => seeded(scene.take, purpose),
    pick: (purpose, options) => cycle(options, Math.floor(seeded(scene.take, purpose)(0, options.length))),
    id: () => `c${++ids}-`,
  };
  const base = ground ? [{ markup: fill(rectangle(inset(view, -10)), ground) }] : [];
  const accents = colorAccents(canvas);
  return {
    view,
    frame,
    lines,
    layers: [...base, ...(accents ? [{ markup: accents }] : []), ...style.paint(canvas)],
  };
}
