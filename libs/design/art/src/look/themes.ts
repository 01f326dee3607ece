import { mainColorOf } from '../catalog/shipped.js';
import { habitatOf } from '../catalog/match.js';
import { cycle, hueTurn, isGrey, toneOf } from '../color/tones.js';
import { seeded } from '../draw/geometry.js';
import type { Scene, StyleId, Terrain } from '#design/contracts';

// In each theme, the first colour is the one behind the subject.
const themes = (...lists: string[]): string[][] => lists.map((list) => list.split(' '));

const EVERYDAY = themes(
  '#7cc6b8 #f4b942 #1f6f6b',
  '#f6c667 #ee7b5b #2f6f73',
  '#f4a9a0 #f7cf72 #3d5a80',
  '#8fbfe6 #f79d65 #2b4c7e',
  '#b9a7e3 #f8b6c4 #54428e',
  '#a9c99a #eeb868 #35604a',
);
const SUNSETS = themes(
  '#f6b73c #ee7b30 #d1432f #1f7a7a',
  '#f7c65b #f08a5d #d9506f #4a3f7a',
  '#f2c45a #e39137 #b9522b #44664a',
  '#fbd07c #f7975f #e85d4e #27577d',
);
const BY_STYLE: Partial<Record<StyleId, string[][]>> = {
  retro: SUNSETS,
  neon: themes(
    '#ff3ea5 #22e0ff #ffe14d',
    '#22e0ff #ff5ec4 #b388ff',
    '#ffa22e #ff3e8a #3ef0d0',
    '#5dff8f #c77dff #22e0ff',
  ),
  kawaii: themes(
    '#ffc2d6 #fff0a8 #e8608f',
    '#bde6f7 #ffc9dc #4f93cf',
    '#d9c8f7 #ffe3a3 #8a66cf',
    '#bfeedb #ffcfc2 #36a083',
  ),
  pop_art: themes(
    '#ffd81f #f0322b #19a7e8',
    '#19b5ee #ffd81f #f0327c',
    '#ff5c9e #ffe135 #1cb8d9',
    '#f0412f #ffd81f #1f7fe0',
  ),
  pixel: themes(
    '#5cb8f0 #ffd541 #17603f',
    '#f78f6b #ffe08a #5a3d8a',
    '#8a7be8 #ff9ecb #2d3a8c',
    '#63d2c0 #ffd541 #23698a',
  ),
};

const BY_MOOD: [RegExp, { colors: string[][]; dark?: boolean }][] = [
  [
    /dark|spook|myster|moody|goth|eerie|scary|edgy/,
    { colors: themes('#7a4fb0 #f08a2c #33265c', '#b8323f #e8a548 #2e2a45'), dark: true },
  ],
  [
    /calm|peace|seren|relax|gentle|soft|dream|zen|cool/,
    { colors: themes('#b5d6d6 #f3dfc1 #4f7f8c', '#c5d0ee #f5d9dc #5a6aa0') },
  ],
  [/roman|love|sweet|tender/, { colors: themes('#f7b5c4 #ee6f8c #8f2d56') }],
  [
    /play|happy|cheer|fun|joy|energ|bold|vibrant|festive|whims/,
    { colors: themes('#ffcf3f #ff6b6b #1b9aaa', '#4fd0e0 #ff8a3d #c72c79') },
  ],
  [/co[sz]y|warm|nostalg|rustic/, { colors: themes('#eebb77 #d9743f #6b3f2e') }],
  [/elegan|luxur|sophist|serious|professional/, { colors: themes('#dcc28a #b98f45 #22364f') }],
];

const WATER = themes('#fbd9a0 #f7936b #1f7fa8', '#a8dff0 #ffd57a #1c6ea4');
const GREEN = themes('#fbdc9c #f59e6b #2f7358', '#b5e0e6 #ffd57a #35795a');
const BY_TERRAIN: Partial<Record<Terrain, string[][]>> = {
  sea: WATER,
  beach: WATER,
  forest: GREEN,
  hills: GREEN,
  mountains: themes('#fbd3a0 #f28f6b #3a6187', '#bfe0ee #ffd57a #3b6b7a'),
  desert: themes('#fcd58a #f2884b #a8482f'),
  sunset: SUNSETS,
  space: themes('#8a6fe0 #ffc857 #2d2a70'),
};

type Choice = Pick<Scene, 'style' | 'seed' | 'figures' | 'scenery'> & { mood: string; reference: string[] };

export function chooseTheme({
  style,
  seed,
  figures,
  scenery,
  mood,
  reference,
}: Choice): Omit<Scene['theme'], 'basis'> {
  const byMood = BY_MOOD.find(([words]) => words.test(mood))?.[1];
  const dark = byMood?.dark ?? false;
  if (reference.length > 0) {
    // A photograph's greys are its shadows and paper rather than its colours.
    const vivid = reference.filter((color) => !isGrey(color));
    return { colors: (vivid.length > 0 ? vivid : reference).slice(0, 4), dark };
  }
  const [lead] = figures;
  const place = scenery[0]?.terrain ?? (lead && habitatOf(lead.art) === 'space' ? 'space' : undefined);
  const byTerrain = place && style !== 'neon' && style !== 'retro' ? BY_TERRAIN[place] : undefined;
  const candidates = byMood?.colors ?? byTerrain ?? BY_STYLE[style] ?? EVERYDAY;
  const main =
    lead && style !== 'retro' && style !== 'neon'
      ? (lead.color ?? mainColorOf(lead.art) ?? '#888888')
      : '#888888';
  const standsOut = candidates.filter(
    (colors) => isGrey(main) || Math.abs(hueTurn(toneOf(main).h, toneOf(cycle(colors, 0)).h)) > 45,
  );
  return {
    colors: cycle(standsOut.length > 0 ? standsOut : candidates, Math.floor(seeded(seed, 'theme')() * 60)),
    dark,
  };
}
