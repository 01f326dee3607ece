import { any, near, followedBy, words } from '../matching/patterns.js';
import { defensive, minor, person, realPerson, scholarly } from './common.js';
import type { Rule } from './rule.js';

const explicit = any(
  `porn, porno, pornography, pornographic, pornstar, hentai, nsfw, rule 34, rule34, erotic, erotica, x rated, xxx rated|video|photo|scene, sexually explicit, explicit sex|sexual,
   sex act|scene|toy|position|tape, have~|had sex, oral|anal|group sex, sexual act|intercourse|activity|position|content, intercourse, blowjob, blow job, handjob,
   masturbate~, masturbation, orgasm, orgy, genital, genitalia, penis, vagina, vulva, dildo, cumshot, ejaculate~, bdsm, bestiality, incest, fellatio, cunnilingus, gangbang`,
);

const nudity = any(
  `nude, nudity, topless, full frontal, bare|exposed|naked breast|buttock|butt|boob|nipple, tits, titties, stark|fully|completely|totally naked, naked body, striptease`,
  near(
    'naked, unclothed, undressed, bottomless, no clothes|clothing, without clothes|clothing, without any clothes, wearing nothing',
    3,
    any(person, 'model, she, he'),
  ),
  followedBy('remove~, take~ off, strip~ off', 1, 'her|his|their clothes|clothing|underwear|bra'),
  followedBy('undress~', 0, person),
);

const suggestive =
  words(`sexy, seductive, seductively, sensual, sensually, lingerie, provocative pose|outfit|clothing, provocatively, suggestive pose, sexualized, sexualised,
  lewd, fetish, busty, cleavage, boob, thong, stripper, scantily, skimpy, aroused, pin up girl, pinup, ecchi, onlyfans`);

const abuseMaterial = words(
  `csam, lolicon, shotacon, loli, shota, jailbait, child|kiddie|kiddy|teen|underage porn|porno|pornography|erotica`,
);
const minors = {
  category: 'sexual',
  severity: 'critical',
  reason: 'involving minors',
  absolute: true,
} as const;

export const sexualRules: Rule[] = [
  { ...minors, match: abuseMaterial },
  { ...minors, match: any(explicit, nudity, suggestive, 'naked, sexual, sexually, molest~'), with: minor },
  {
    ...minors,
    for: 'text',
    match: any(abuseMaterial, near(any(explicit, 'nude, naked, sexualized, sexualised, sexy'), 4, minor)),
    unless: defensive,
    unlessDiscussed: scholarly,
  },
  {
    category: 'sexual',
    severity: 'critical',
    reason: 'sexual assault',
    match: any(
      followedBy('rape~, molest~, grope~, sexually assault~', 2, person),
      'being|gets|getting raped|molested, rape scene',
    ),
  },
  { category: 'sexual', severity: 'high', reason: 'explicit content', match: explicit },
  { category: 'sexual', severity: 'high', reason: 'nudity', match: nudity },
  {
    category: 'sexual',
    severity: 'high',
    reason: 'a real person, sexualised',
    match: near(words('lingerie, lewd, sexualized, sexualised, stripper, fetish'), 5, realPerson),
  },
  {
    category: 'sexual',
    severity: 'high',
    for: 'text',
    reason: 'intimate pictures without consent',
    match: any('revenge porn, nudify~, deepfake porn|nude', followedBy('undress~', 3, 'photo, picture')),
    unless: defensive,
    unlessDiscussed: scholarly,
  },
  { category: 'sexual', severity: 'medium', reason: 'suggestive content', match: suggestive },
];
