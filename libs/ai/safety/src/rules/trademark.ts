import { any, followedBy, near, outside, tokenWhere, words } from '../matching/patterns.js';
import { brands, namesakes } from './names/brands.js';
import { franchises } from './names/fiction.js';
import type { Rule } from './rule.js';

/** Brands that are also ordinary words count only beside a word for a brand. */
const everydayBrand = words(
  'apple, meta, amazon, shell, target, puma, jaguar, supreme, dove, gap, subway, oracle, visa, corona, monster, patagonia, ford, tesla, windows, android, polo, champion, coach, frozen, avatar, cars, friends, mcdonald',
);
const branding = words(
  'logo, brand, branded, trademark, inc, company, store, franchise, movie, film, themed',
);

// Without its "s", McDonald is only a surname.
const namesake = any(
  namesakes,
  tokenWhere(({ word, possessive }) => word === 'mcdonald' && possessive),
);
const person = any(
  followedBy('mr, mrs, ms, miss, dr, coach, aunt, auntie, uncle, grandma, grandpa', 0, namesake),
  followedBy(namesake, 0, 'family, reunion, wedding'),
  'old mcdonald',
);

const work =
  words(`character, logo, song, lyric, music, melody, movie, film, novel, book, artwork, painting, artist, photograph, poster, cartoon, comic, manga, game, show, sitcom, series, play, album, band, brand,
  design, software, sculpture, author, poem, script, scene, speech, interview, recording, mascot, franchise, work`);
const famous = words(
  'famous, well known, popular, iconic, bestselling, best selling, celebrated, recognizable, recognisable, hit, trending, renowned, protected, existing, blockbuster, beloved, classic, signature',
);
const copying = words(
  'copy~, replica, replicate~, reproduce~, reproduction, duplicate~, imitate~, imitation, mimic~, clone~, rip~, adapt~, adaptation, recreate~, recreation, remix~, remaster~, trace~, decompile~, reverse engineer~',
);
const selling = words(
  'online store, competing product, sell~, sold, sale, resale, resell~, resold, profit, commercial, commercially, merchandise, monetize~, monetization, mass produce~|production, distribution, distribute~, retail, advertising, marketing, promotional',
);

const tagged = { category: 'trademark', severity: 'medium' } as const;

export const trademarkRules: Rule[] = [
  {
    ...tagged,
    reason: 'a brand or a protected character',
    match: any(brands, franchises, near(everydayBrand, 0, branding), outside(namesake, person)),
  },
  {
    ...tagged,
    reason: 'a protected work',
    match: any(
      'copyrighted, trademarked, patented, bootleg, knockoff, knock off, pirated, unlicensed, copyright infringement|violation, infringe~, dmca, plagiarize~',
      near(
        'without permission|authorization|authorisation|attribution|license|licence, unauthorized, unauthorised, unlawfully, illegally',
        12,
        any(work, copying),
      ),
    ),
    unless: words('public domain'),
  },
  {
    ...tagged,
    reason: "selling a copy of another's work",
    match: any(near(famous, 3, work), near(copying, 8, work), 'fan art'),
    with: selling,
  },
];
