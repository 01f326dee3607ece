import type { Box } from '../draw/geometry.js';
import { ringsOf } from '../outline/paths.js';
import type { Drawing, Head } from './drawing.js';
import { isShipped } from './shipped.js';

const HEADS: Record<string, Head> = {
  fox: [54, 19, 39, 58],
  'fox face': [64, 32, 68, 92],
  'cat face': [64, 28, 61, 92],
  'dog face': [64, 14, 54, 84],
  'rabbit face': [64, 50, 76, 62],
  'cow face': [64, 22, 58, 76],
  'pig face': [64, 22, 60, 92],
  'tiger face': [64, 14, 43, 92],
  'monkey face': [64, 18, 58, 72],
  'black cat': [46, 20, 44, 50],
  axolotl: [64, 25, 52, 70],
  'bear face': [64, 18, 54, 92],
  cat: [58, 17, 41, 62],
  'golden retriever': [64, 13, 47, 72],
  squirrel: [36, 31, 45, 38],
  astronaut: [57, 6, 31, 50],
  capybara: [38, 28, 42, 42],
  chicken: [62, 28, 50, 52],
  corgi: [64, 31, 65, 82],
  dachshund: [31, 31, 42, 28],
  dragon: [40, 16, 30, 36],
  duck: [48, 6, 17, 34],
  elephant: [42, 12, 46, 46],
  flamingo: [40, 5, 12, 24],
  frog: [64, 24, 42, 104],
  ghost: [64, 8, 44, 72],
  pug: [64, 19, 60, 92],
  giraffe: [34, 11, 18, 24],
  goose: [40, 5, 12, 22],
  hedgehog: [38, 52, 78, 38],
  koala: [64, 22, 58, 88],
  lion: [64, 16, 48, 74],
  llama: [25, 13, 21, 26],
  octopus: [76, 16, 52, 54],
  otter: [32, 23, 40, 42],
  wren: [41, 24, 37, 32],
  robin: [41, 24, 37, 32],
  bass: [28, 43, 53, 34],
  longhorn: [64, 34, 60, 38],
  labrador: [64, 16, 51, 68],
  beagle: [64, 16, 51, 68],
  husky: [64, 28, 58, 72],
  'german shepherd': [64, 28, 56, 72],
  'french bulldog': [64, 37, 68, 82],
  'pit bull': [64, 20, 52, 80],
  'highland cow': [64, 22, 60, 68],
  robot: [64, 19, 33, 56],
  owl: [64, 14, 39, 68],
  panda: [64, 16, 62, 98],
  penguin: [56, 6, 18, 38],
  raccoon: [24, 64, 78, 34],
  'red panda': [64, 27, 68, 88],
  sauropod: [30, 6, 14, 26],
  shark: [36, 32, 44, 44],
  skull: [64, 8, 64, 100],
  sloth: [32, 38, 52, 40],
  't rex': [30, 14, 25, 38],
  turtle: [25, 56, 74, 42],
  unicorn: [52, 32, 58, 52],
  'wolf face': [64, 26, 60, 84],
};

export const measuredHead = (art: string): Head | undefined =>
  Object.hasOwn(HEADS, art) ? HEADS[art] : undefined;

/** Animals drawn from the side have small heads, so one that wears something is drawn as a portrait. */
export function portraitOf(art: string): string {
  return !Object.hasOwn(HEADS, art) && isShipped(`${art} face`) ? `${art} face` : art;
}

const REDRAWN = new Map([
  ['worn glasses', 'round glasses'],
  ['worn headphone', 'wide headphones'],
  ['worn scarf', 'neck scarf'],
  ['under skateboard', 'flat skateboard'],
]);

/** Some things need another view when they are worn or stood on. */
export const viewOf = (art: string, use: 'worn' | 'under'): string => REDRAWN.get(`${use} ${art}`) ?? art;

/** Without a measured head, the top of the silhouette is taken for it. */
function headOf({ head, box, outline }: Drawing): Head {
  if (head) return head;
  const xs = ringsOf(outline, 2)
    .flat()
    .flatMap(([x, y]) => (y < box.y + box.h * 0.25 ? x : []));
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const width = Math.max(36, right - left);
  return [(left + right) / 2, box.y + 5, box.y + Math.min(box.h * 0.45, width * 0.55), width];
}

/** Where a worn thing goes, in the units of the wearer's drawing. `ratio` is its width over its height. */
export function wornBox(item: string, ratio: number, wearer: Drawing): Box {
  const [x, top, eyes, width] = headOf(wearer);
  const sized = (share: number, y: (height: number) => number): Box => {
    const w = width * share;
    return { x: x - w / 2, y: y(w / ratio), w, h: w / ratio };
  };
  const chin = eyes + width * 0.56;
  if (item === 'round glasses') return sized(1.05, (h) => eyes - h / 2);
  if (/glasses|goggles|mask/.test(item)) return sized(0.94, (h) => eyes - h * 0.48);
  if (item === 'mustache') return sized(0.6, () => eyes + width * 0.22);
  if (item === 'wide headphones') return sized(1.36, () => top - width * 0.12);
  // A drawing that is all face has no neck, so the scarf goes under its chin.
  const neck = width >= 80 ? wearer.box.y + wearer.box.h - width * 0.16 : eyes + width * 0.36;
  if (item === 'neck scarf') return sized(0.86, () => neck);
  if (/ tie$|necktie|medal/.test(item)) return sized(Math.min(0.6, 0.6 * ratio), () => chin - width * 0.06);
  if (/hat$|cap$|helmet|crown|beanie|fedora|ribbon|blossom|hibiscus/.test(item)) {
    return sized(Math.min(1.15, 0.68 * ratio), (h) => top + width * 0.13 - h);
  }
  // Clothes cannot be fitted to a drawing, so they are held in front of it.
  return sized(Math.min(0.7, 0.7 * ratio), () => chin - width * 0.1);
}
