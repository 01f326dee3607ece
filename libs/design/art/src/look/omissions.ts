import { plainName } from '../catalog/match.js';
import { motif, type Motif } from '#design/contracts';

const EXCLUDED_BY: Record<Motif, RegExp> = {
  sun: /\bsun(s|set|rise|shine)?\b/,
  sunset: /\bsun(set|rise)s?\b/,
  stars: /\b(star|sparkle|decoration|ornament|busy|clutter)s?\b/,
  space: /\b(star|space)s?\b/,
  clouds: /\b(cloud|decoration)s?\b/,
  leaves: /\b(leaf|leaves|plant|branch|laurel|foliage|decoration|ornament|busy|clutter)(s|es)?\b/,
  hearts: /\b(heart|decoration|ornament|busy|clutter)s?\b/,
  dots: /\b(dot|confetti|splatter|speckle|halftone|decoration|busy|clutter)s?\b/,
  backdrop: /\b(backdrop|background|circle|frame|border|badge|stripe)s?\b/,
  ornament: /\b(ornament|decoration|picture|image|illustration|graphic|icon|emblem|flower|mandala)s?\b/,
  mountains: /\b(mountain|landscape|scenery)s?\b/,
  forest: /\b(tree|pine|forest|wood|landscape|scenery)s?\b/,
  hills: /\b(hill|grass|landscape|scenery)s?\b/,
  sea: /\b(sea|ocean|water|wave|landscape|scenery)s?\b/,
  beach: /\b(beach|palm|tree|sea|ocean|water|wave|landscape|scenery)s?\b/,
  desert: /\b(desert|cactus|cacti|landscape|scenery)s?\b/,
  city: /\b(city|building|skyline|landscape|scenery)s?\b/,
};

/** The decorations that a customer's exclusions rule out. */
export function omissionsOf(exclusions: string[]): Motif[] {
  const names = exclusions.map(plainName);
  return motif.options.filter((name) => names.some((words) => EXCLUDED_BY[name].test(words)));
}
