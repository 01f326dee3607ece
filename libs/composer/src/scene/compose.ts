import type { Design, Finding, Warning } from '#contracts';
import { plainName } from '../art/match.js';
import { prepareText } from '../lettering/prepare-text.js';
import { castSubjects } from './cast.js';
import { LIMITS, motif, type Motif, type Scene } from './scene.js';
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

const EXCLUDED_BY: Record<Motif, RegExp> = {
  sun: /\bsun(s|set|rise|shine)?\b/,
  sunset: /\bsun(set|rise)s?\b/,
  stars: /\b(star|sparkle|decoration|ornament)s?\b/,
  space: /\b(star|space)s?\b/,
  clouds: /\b(cloud|decoration)s?\b/,
  leaves: /\b(leaf|leaves|plant|branch|laurel|foliage|decoration|ornament)(s|es)?\b/,
  hearts: /\b(heart|decoration|ornament)s?\b/,
  dots: /\b(dot|confetti|splatter|speckle|halftone|decoration)s?\b/,
  backdrop: /\b(backdrop|background|circle|frame|border|badge|stripe)s?\b/,
  mountains: /\b(mountain|landscape|scenery)s?\b/,
  forest: /\b(tree|pine|forest|wood|landscape|scenery)s?\b/,
  hills: /\b(hill|grass|landscape|scenery)s?\b/,
  sea: /\b(sea|ocean|water|wave|landscape|scenery)s?\b/,
  beach: /\b(beach|palm|tree|sea|ocean|water|wave|landscape|scenery)s?\b/,
  desert: /\b(desert|cactus|cacti|landscape|scenery)s?\b/,
  city: /\b(city|building|skyline|landscape|scenery)s?\b/,
};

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
  const { figures, scenery, drawnSubjects, warnings: castWarnings } = castSubjects(design, options.standIns);
  const { text, warnings: textWarnings } = prepareText(design.text_content);
  const hexes = (names: string[]): string[] => [
    ...new Set(names.flatMap((name) => swatch(design, name) ?? [])),
  ];
  const palette = hexes(design.colors);

  const mood = plainName(design.mood ?? '').slice(0, 40);
  const reference = hexes(referencePalette);
  const basis = [style, mood, design.reference_image?.slice(-12) ?? reference[0] ?? ''].join('/');
  const theme =
    previous?.theme.basis === basis
      ? previous.theme
      : { ...chooseTheme({ style, seed, figures, scenery, mood, reference }), basis };

  const exclusions = design.exclusions.map(plainName);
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
    omit: motif.options.filter((name) => exclusions.some((words) => EXCLUDED_BY[name].test(words))),
    adjustments: design.adjustments,
    fixes: [...new Set([...(previous?.fixes ?? []), ...fixes])],
  };
  const warnings = [...styleWarnings, ...castWarnings, ...textWarnings];
  if (palette.length > LIMITS.colors) {
    warnings.push({
      code: 'colors_limited',
      detail: `The built-in composer uses the first ${LIMITS.colors} colours of the ${palette.length} asked for.`,
    });
  }
  return { scene, drawnSubjects, warnings };
}
