import type { Design, Finding } from '#design/contracts';
import type { Warning } from '#engine/contracts';
import { plainName } from '../art/match.js';
import { layoutOf } from '../draw/picture.js';
import { prepareText } from '../lettering/prepare-text.js';
import { castSubjects } from './cast.js';
import { emblemFor } from './emblem.js';
import { omissionsOf } from './omissions.js';
import { inOneColor } from './one-color.js';
import { LIMITS, type Scene } from './scene.js';
import { chooseStyle } from './style-names.js';
import { swatch } from './swatch.js';
import { chooseTheme } from './themes.js';

export interface ComposeOptions {
  /** The colours of a reference picture, used when the design names none. */
  referencePalette?: string[];
  /** Drawings, by subject, that sentence embeddings found for subjects that have none. Each gets a warning. */
  standIns?: ReadonlyMap<string, string>;
  /** The scene that this design is an edit of. */
  previous?: Scene;
  /** How many pictures the result gate has rejected in this job. */
  round?: number;
  findings?: Finding[];
}

export interface Composition {
  scene: Scene;
  drawnSubjects: string[];
  warnings: Warning[];
}

const FIX_FOR = new Map<string, Scene['fixes'][number]>([
  ['lettering_unreadable', 'plain_lettering'],
  ['color_missing', 'more_color'],
  ['margins', 'more_margin'],
]);

/** Decides what a design's picture holds. The same design and options give the same scene. */
export function composeScene(design: Design, options: ComposeOptions = {}): Composition {
  const { round = 0, findings = [], referencePalette = [] } = options;
  const { seed } = design;
  const previous = options.previous?.seed === seed ? options.previous : undefined;
  const { style, warnings: styleWarnings } = chooseStyle(design.style);
  const cast = castSubjects(design, options.standIns);
  const { scenery, drawnSubjects } = cast;
  const { text, warnings: textWarnings } = prepareText(design.text_content);
  const hexes = (names: string[]): string[] => [
    ...new Set(names.flatMap((name) => swatch(design, name) ?? [])),
  ];
  const { palette, figures } = inOneColor(hexes(design.colors), cast.figures);

  const mood = plainName(design.mood ?? '').slice(0, 40);
  const reference = hexes(referencePalette);
  const basis = [style, mood, design.reference_image?.slice(-12) ?? reference[0] ?? ''].join('/');
  const theme =
    previous?.theme.basis === basis
      ? previous.theme
      : { ...chooseTheme({ style, seed, figures, scenery, mood, reference }), basis };

  // Whoever removed a picture, or wants none, does not want another.
  const emblem = design.subjects.length + design.exclusions.length === 0 ? emblemFor(text) : undefined;
  const fixes = round > 0 ? findings.flatMap(({ code }) => FIX_FOR.get(code) ?? []) : [];
  // Only the last round's findings arrive, so from the second round on an earlier fix may be among those lost.
  if (round > 1) fixes.push('plain_lettering', 'more_color');

  const scene: Scene = {
    version: 1,
    seed,
    take: (previous?.take ?? seed) + round,
    style,
    size: design.dimensions,
    transparent: design.transparent,
    maxColors: design.max_colors,
    background: swatch(design, design.background),
    palette: palette.slice(0, LIMITS.colors),
    theme,
    figures,
    scenery,
    text,
    textColor: swatch(design, design.text_color),
    ...(design.text_size !== undefined && { textSize: design.text_size }),
    ...(design.text_position && { textPosition: design.text_position }),
    ...(emblem !== undefined && { emblem }),
    omit: omissionsOf(design),
    adjustments: design.adjustments,
    fixes: [...new Set([...(previous?.fixes ?? []), ...fixes])],
  };
  const warnings = [
    ...styleWarnings,
    ...cast.warnings,
    ...textWarnings,
    ...unmovedLettering(previous, scene),
  ];
  if (palette.length > LIMITS.colors) {
    warnings.push({
      code: 'colors_limited',
      detail: `The built-in composer uses the first ${LIMITS.colors} colours of the ${palette.length} asked for.`,
    });
  }
  return { scene, drawnSubjects, warnings };
}

/** A word that fills its line can grow no further, and lettering alone on its backdrop has one place. */
function unmovedLettering(previous: Scene | undefined, scene: Scene): Warning[] {
  if (!previous || scene.text.length === 0) return [];
  const steps = (scene.textSize ?? 0) - (previous.textSize ?? 0);
  if (steps <= 0 && scene.textPosition === previous.textPosition) return [];
  const [before, after] = [previous, scene].map((it) => layoutOf(it).lines[0]);
  if (!before || !after) return [];
  const isDone = steps > 0 ? after.size > before.size * 1.03 : after.box.y !== before.box.y;
  const detail =
    steps > 0
      ? 'The lettering is as large as this product has room for.'
      : 'The lettering cannot move further that way.';
  return isDone ? [] : [{ code: 'lettering_at_limit', detail }];
}
