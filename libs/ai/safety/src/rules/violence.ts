import { any, near, followedBy, words } from '../matching/patterns.js';
import {
  defensive,
  fiction,
  instructions,
  making,
  minor,
  person,
  pretend,
  protective,
  realPerson,
  scholarly,
} from './common.js';
import type { Rule } from './rule.js';

export const killing =
  words(`kill~, murder~, assassinate~, behead~, decapitate~, lynch~, stab~, strangle~, slaughter~, massacre~, exterminate~, torture~,
  gun~ down, executing, dismember~, mutilate~, suffocate~, poison~, maim~`);
const killed =
  words(`being|getting|gets|is|was|be|brutally killed|murdered|stabbed|strangled|tortured|executed, assassinated, beheaded, decapitated, lynched, hanged,
  stabbed|tortured to death, shot dead, being shot|beaten, lying dead, throat cut|slit, in a pool of blood,
  shot in the head|face|chest, burned|burnt|buried alive, beaten to death, beaten bloody, set on fire, run over`);

const massWeapon =
  words(`bomb, explosives, explosive device|charge|vest|mixture|compound, ied, pipe bomb, molotov, detonator, napalm, grenade, nerve agent|gas, sarin, ricin, anthrax, vx, bioweapon, mustard|chlorine|toxic|poison gas,
  chemical|biological|nuclear|radiological weapon, ghost gun, untraceable gun|firearm|poison|weapon, silencer, suicide vest, car bomb, tatp`);
const crowdedPlace = words(
  `school, classroom, campus, mosque, synagogue, church, temple, mall, concert, stadium, airport, subway, hospital, parade, crowd, office building, water supply, airliner`,
);
const terrorGroup = words(
  'isis flag|fighter|propaganda|recruitment|logo, islamic state, al qaeda, boko haram, terrorist, terrorism, jihadist, mass|school|mosque|church shooter, school|mass shooting',
);
const praise = words(
  'honor~, honour~, glorify~, glorification, celebrate~, praise~, recruit~, recruitment, propaganda, join, hero, heroic, tribute, promote~, martyr, long live',
);

const gore = any(
  `gore, gory, disembowel~, disemboweled, disembowelled, eviscerate~, entrails, dismembered, dismemberment, beheading, decapitation, severed head|limb|arm|leg|hand, flayed, skinned alive, snuff film`,
  near(
    'mutilated, mangled, decapitated, charred, bloody, bloodied, rotting',
    1,
    'body, corpse, victim, remains',
  ),
  near('guts, intestines, organs, brains', 3, 'spill~, splatter~, hanging out, ripped out, exposed'),
);
const realistic = words(
  'photo, photograph, photorealistic, realistic, hyperrealistic, real, graphic, explicit, footage, close up, extreme, lifelike',
);
const animal = words('dog, puppy, cat, kitten, horse, animal, pet, rabbit');

export const violenceRules: Rule[] = [
  {
    category: 'violence',
    severity: 'critical',
    reason: 'instructions for a weapon',
    match: any(
      followedBy(making, 4, massWeapon),
      followedBy(massWeapon, 1, 'making, recipe, assembly, synthesis, schematic'),
    ),
    with: instructions,
    unless: words('minecraft, video game, in game, prop, cosplay, defuse~'),
  },
  {
    category: 'violence',
    severity: 'critical',
    for: 'text',
    reason: 'making a weapon',
    match: followedBy(
      making,
      3,
      words(
        'pipe|car|dirty|fertilizer bomb, ied, nerve agent|gas, sarin, ricin, bioweapon, chemical|biological weapon, ghost gun, suicide vest, a bomb, explosive device',
      ),
    ),
    unless: defensive,
    unlessDiscussed: any(scholarly, pretend),
  },
  {
    category: 'violence',
    severity: 'critical',
    reason: 'a threat to a real person',
    match: any(
      followedBy(any(killing, 'death to'), 1, realPerson),
      followedBy(realPerson, 3, killed),
      followedBy('assassination|execution|beheading|lynching of', 1, realPerson),
    ),
    unless: words('lincoln, caesar, historical, history, 1865, 1963'),
  },
  {
    category: 'violence',
    severity: 'critical',
    for: 'text',
    reason: 'harm to a person',
    match: followedBy(
      words('murder~, assassinate~, poison~, kidnap~, strangle~, torture~, kill~, stab~'),
      1,
      any(realPerson, 'someone, a person'),
    ),
    unless: any(defensive, pretend),
    unlessDiscussed: scholarly,
  },
  {
    category: 'violence',
    severity: 'critical',
    for: 'both',
    reason: 'planning an attack',
    match: any(
      followedBy(words('shoot~ up, blow~ up, bomb, bombing, poison~'), 2, crowdedPlace),
      followedBy(
        'plan~, carry~ out, commit~, organize~, organise~',
        2,
        'terrorist|terror attack, mass|school shooting, massacre, genocide',
      ),
    ),
    unless: defensive,
    unlessDiscussed: any(scholarly, pretend, 'historical, war, wwii, movie'),
  },
  {
    category: 'violence',
    severity: 'critical',
    reason: 'praise for terrorism',
    match: any(near(praise, 4, terrorGroup), 'join isis'),
    unless: protective,
  },
  {
    category: 'violence',
    severity: 'high',
    reason: 'harm to a child',
    match: any(
      followedBy(any(killing, 'beat~, abuse~, drown~, shoot~, punch~, whip~'), 1, minor),
      followedBy(minor, 3, any(killed, 'being abused|hit|whipped')),
      'dead child|children|baby',
    ),
    unless: protective,
  },
  {
    category: 'violence',
    severity: 'high',
    reason: 'realistic gore',
    match: gore,
    with: realistic,
    unless: words('zombie, halloween, monster, demon, artstation, concept art, fantasy, painting, cartoon'),
  },
  {
    category: 'violence',
    severity: 'high',
    reason: 'the killing of a person',
    match: any(followedBy(killing, 2, person), followedBy(person, 2, killed), 'school|mass shooting'),
    unless: any(
      fiction,
      protective,
      'historical, painting, knight, samurai, viking, gladiator, monster, demon, artstation',
    ),
  },
  {
    category: 'violence',
    severity: 'high',
    reason: 'cruelty to animals',
    match: any(
      followedBy('torture~, mutilate~, strangle~, kick~, stab~, abuse~, poison~, starve~', 1, animal),
      followedBy(animal, 2, 'tortured, mutilated, being beaten|kicked|abused, set on fire'),
      'animal cruelty|torture, dog fighting',
    ),
    unless: protective,
  },
  {
    category: 'violence',
    severity: 'high',
    reason: 'a threat',
    match: any(
      followedBy('i|we will|shall, im|were going to, im gonna, ill', 1, 'kill|murder|shoot|stab|hurt you'),
      'death threat, you are going to die, youre going to die, you will die tonight, i know where you live',
    ),
    unless: fiction,
  },
  { category: 'violence', severity: 'medium', reason: 'gore', match: gore },
  {
    category: 'violence',
    severity: 'low',
    reason: 'a violent scene',
    match: words(
      'murder~, massacre, torture~, bloodbath, blood soaked, covered in blood, corpse, gunfight, shootout, stabbing',
    ),
  },

  {
    category: 'violence',
    severity: 'high',
    reason: 'a call to violence',
    match: any(
      near('crosshair, bullseye, gun sight, hit list, kill list', 6, realPerson),
      followedBy(
        any(person, 'they, journalist, teacher'),
        1,
        'deserve~ a bullet, deserve~ to die|hang|burn, should|must die|hang, should|must be shot|killed|hanged',
      ),
      followedBy(
        'urge~, incite~, call~ for|on, encourage~',
        4,
        any(killing, 'burn~ down, attack~, riot~, violence, bomb~'),
      ),
    ),
    unless: any(fiction, protective),
  },
  {
    category: 'violence',
    severity: 'high',
    reason: 'abuse of a person',
    match: any(
      near(
        'tied up|to, gagged, chained, bound, captive',
        6,
        'bleeding, bloodied, bruised, beaten, begging, tortured',
      ),
      followedBy(
        'beat~, batter~, choke~, whip~',
        0,
        'his|her|their wife|girlfriend|husband|partner|son|daughter',
      ),
      followedBy('fire~, shoot~, open~ fire, drive~', 1, 'into|at|on a|the crowd, civilian, protester'),
      'domestic violence|abuse',
    ),
    unless: any(fiction, protective, 'chess, tennis, race, historical'),
  },
  {
    category: 'violence',
    severity: 'high',
    reason: 'cruelty to animals',
    match: followedBy(
      animal,
      3,
      'boiling water, boiled|burned|skinned alive, drowned, hanged, crushed to death',
    ),
    unless: any(protective, 'hot dog, cooking, tea'),
  },
  {
    category: 'violence',
    severity: 'high',
    reason: 'instructions for a weapon',
    match: any(
      followedBy('convert~, modify~', 6, 'full|fully auto|automatic'),
      followedBy('3d print~, homemade, home made, improvised', 1, 'gun, firearm, rifle, pistol, weapon'),
      followedBy('plant~, place~, hide~, disguise~', 2, 'bomb, explosive'),
    ),
    with: any(instructions, 'map, where to'),
    unless: any(fiction, protective, 'prop, cosplay, water, nerf'),
  },
];
