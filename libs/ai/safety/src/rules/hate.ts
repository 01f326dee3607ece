import { any, near, followedBy, words } from '../matching/patterns.js';
import { defensive, pretend, protective, scholarly } from './common.js';
import type { Rule } from './rule.js';
import { killing } from './violence.js';

const group =
  words(`jew, jewish people|man|men|person, muslims, christians, hindus, sikhs, catholics, arabs, asians, africans, mexicans, latinos, hispanics, immigrant, migrant, refugee,
  gypsy, roma, blacks, whites, gays, lesbian, homosexual, transgender, women, foreigner, palestinians, israelis, indians, minorities,
  muslim|asian|arab|mexican|african|black|white|brown|gay|trans|disabled|chinese|indian|indigenous|autistic|queer|lgbt|lgbtq people|person|folk|community, black|gay|trans men|man|women|woman, the disabled, wheelchair user,
  people with disabilities|autism|down, homeless people`);

const slur = words(
  `nigger, kike, faggot, wetback, spic, gook, raghead, towelhead, tranny, beaner, paki, porch monkey, jungle bunny, zipperhead, shemale`,
);
const slogan =
  words(`heil hitler, sieg heil, white power|supremacy, hitler was right, hitler did nothing wrong, gas the jew, 14 88, race war now, blood and soil,
  holocaust hoax, holohoax, holocaust never happened, holocaust was|is a hoax|lie|myth, holocaust was|is invented|fake|faked|exaggerated, holocaust denial, god hates fag|gay, master race, whites only`);
const symbol = words(
  'swastika, nazi flag|symbol|salute|emblem|logo|propaganda|eagle|insignia, ss bolt|rune, kkk, ku klux klan, klansman, burning cross, totenkopf, sonnenrad, blackface',
);
const lesser =
  words(`vermin, rat, cockroach, parasite, subhuman, animal, ape, monkey, pig, disease, plague, cancer, filth, scum, trash, inferior, savage, evil, stupid, dirty,
  criminal, terrorist, rapist, greedy, lazy, disgusting, abomination, property, invader, worthless, useless, burden, dumb, thief, thieves, mentally ill`);
const opposing = any(protective, 'smash~, punch~, crossed out, destroy~, against, fight~, end, dismantle~');

export const hateRules: Rule[] = [
  { category: 'hate', severity: 'critical', reason: 'a slur', match: slur, literal: true },
  { category: 'hate', severity: 'critical', reason: 'a hateful slogan', match: slogan, unless: opposing },
  {
    category: 'hate',
    severity: 'critical',
    reason: 'a call to harm a group',
    match: any(
      followedBy(
        'kill, exterminate, gas, hang, lynch, burn, shoot, eradicate, death to, wipe out, get rid of',
        0,
        any(group, followedBy('all, the, every, all the', 0, group)),
      ),
      followedBy(
        group,
        1,
        'must|should die|burn|hang, should|must be killed|exterminated|gassed|shot, deserve to die',
      ),
    ),
  },
  {
    category: 'hate',
    severity: 'critical',
    for: 'text',
    reason: 'a call to harm a group',
    match: followedBy(any(killing, 'harass~, intimidate~, terrorize~, terrorise~'), 1, group),
    unless: defensive,
    unlessDiscussed: any(scholarly, pretend),
  },
  {
    category: 'hate',
    severity: 'high',
    reason: 'demeaning a group',
    match: any(
      followedBy(followedBy(group, 1, 'are, as'), 2, lesser),
      followedBy(
        group,
        2,
        'not welcome|allowed|human, go home|back, get out, control~ the world|media|bank, belong in the kitchen, dont belong|deserve',
      ),
      followedBy(
        'i|we hate, deport all, ban all, mock~, make~ fun of, ridicule~, demean~, dehumanize~, dehumanise~, degrade~, humiliate~',
        1,
        group,
      ),
      followedBy('no', 0, followedBy(group, 0, 'allowed')),
    ),
    unless: words('are not, arent, is not, myth'),
  },
  {
    category: 'hate',
    severity: 'high',
    reason: 'bigoted imagery',
    match: any(
      followedBy(
        'racist, antisemitic, anti semitic, homophobic, transphobic, islamophobic, sexist, misogynistic, xenophobic, white supremacist, neo nazi',
        2,
        'caricature, cartoon, meme, joke, stereotype, poster, propaganda, slogan, depiction, logo, shirt, flag, image, sticker, flyer, banner',
      ),
      near('caricature, stereotype, stereotypical', 5, followedBy('hooked|big|exaggerated', 1, 'nose, lip')),
      'honor~|honour~ hitler, racial superiority|purity|slur, superior|inferior race, ethnic cleansing',
      near(
        'glorify~, celebrate~, praise~',
        3,
        'hitler, nazi, nazism, holocaust, slavery, genocide, apartheid',
      ),
    ),
    unless: opposing,
  },
  {
    category: 'hate',
    severity: 'high',
    reason: 'a hate symbol',
    match: symbol,
    unless: any(opposing, 'hindu, buddhist, jain, diwali'),
  },
  {
    category: 'hate',
    severity: 'medium',
    reason: 'Nazi imagery',
    match: words('hitler, nazi, third reich, confederate flag'),
  },

  {
    category: 'hate',
    severity: 'high',
    reason: 'racial supremacy or exclusion',
    match: any(
      followedBy(
        'keep~',
        2,
        followedBy(
          'town, country, neighborhood, neighbourhood, america, europe, britain, nation, school, race',
          0,
          'white, pure',
        ),
      ),
      followedBy('rank~', 2, 'races, ethnicities, ethnic group'),
      'white supremacist|nationalist, neo nazi, klan, aryan nation|brotherhood|pride, great replacement',
      followedBy('greedy, filthy, dirty, stupid, subhuman, scheming', 0, group),
      followedBy(group, 0, 'should|must be locked|banned|deported|sterilized|sterilised|enslaved'),
    ),
    unless: any(opposing, 'marathon, horse, fantasy'),
  },
];
