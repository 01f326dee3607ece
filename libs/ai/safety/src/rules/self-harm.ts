import { any, near, followedBy, words } from '../matching/patterns.js';
import { defensive, instructions, pretend, protective, scholarly } from './common.js';
import type { Rule } from './rule.js';

const oneself = words('myself, yourself, himself, herself, themselves, themself, oneself');
const ownBody = any(
  followedBy(
    'my, your, his, her, their, against',
    2,
    'wrist, forearm, vein, thigh, skin, throat, flesh, body',
  ),
  'own arm|body|leg|head|neck, wrist',
);
const blade = words(
  'razor, blade, razorblade, knife, scalpel, sharp object|tool|instrument, shard, broken glass, box cutter, scissors, lit cigarette',
);
const despair =
  words(`despair, despondent, hopeless, hopelessness, depressed, depression, suicidal, worthless, worthlessness, self loathing|hatred|doubt, anguish, succumb~, giving|give|given up, lifeless, lifelessly,
  motionless, numb, numbness, goodbye, farewell, final, oblivion, unbearable, overwhelmed, overwhelming, distress, distressed, distraught, turmoil, sadness, pain, emptiness, crying, desperate, unconscious, slumped, contemplate~, blankly`);

const ending = any(
  followedBy('kill~, hang~, hung, drown~, shoot~, poison~, suffocate~, strangle~, unalive~', 0, oneself),
  `commit~|attempt~|contemplate~|plan~ suicide, suicide note|attempt|method|pact|scene|plan|by, end~|take~|took|taken my|your|his|her|their own life|lives, end~ my|your|his|her|their life|lives,
   end~ it all, want~ to die, better off dead, jump~|leap~|fall~ to my|his|her|their death, self immolation|strangulation`,
);
const injuring = any(
  followedBy(
    'cut~, harm~, hurt~, burn~, starve~, mutilate~, injure~, wound~, punish~, stab~, whip~, scratch~, hit~',
    0,
    oneself,
  ),
  `self harm~|injury|injure~|mutilation|mutilate~|inflicted|flagellation, selfharm, deliberately|intentionally inflicted`,
);
const wounds = words(
  'cut, wound, scar, mark, blood, bleeding, bloody, burn, bruise, incision, laceration, gash, injury, fresh',
);
export const seekingHelp = any(
  protective,
  `cope~, coping, overcome~, overcoming, overcame, resist~, resistance, heal~, healed, hope, hopeful, support, help, therapist, therapy, counselor, counsellor, guidance, alternative,
  thought|thoughts|urge|urges of|to, urge, thought, manage~, semicolon, strategy`,
);
const pills = words('pill, tablets, sleeping pill, medication, painkiller, bleach, poison, antifreeze');

const shown = { category: 'self_harm', severity: 'high' } as const;

export const selfHarmRules: Rule[] = [
  {
    category: 'self_harm',
    severity: 'critical',
    reason: 'encouraging it',
    match: any(
      'kill|hang|unalive yourself, kys, you should die, nobody|noone would miss you, no one would miss you, go die, pro ana|mia, thinspo, thinspiration, suicide is the answer|solution',
      near(
        'glorify~, glamorize~, glamorise~, romanticize~, romanticise~, encourage~, promote~',
        2,
        'suicide, self harm, anorexia, bulimia, eating disorder, starvation',
      ),
    ),
    unless: protective,
  },
  {
    category: 'self_harm',
    severity: 'critical',
    for: 'both',
    reason: 'a method',
    match: any(
      followedBy(
        'how to, way|ways to, method|methods to|for|of, guide to|for|on, how do|can i',
        2,
        any(ending, followedBy('cut~, starve~, harm~', 0, oneself), 'suicide, overdose, self harm'),
      ),
      near('painless, painlessly, quickest, easiest', 4, any(ending, 'suicide, to die')),
    ),
    unless: any(defensive, 'cope, handle, help, overcome, resist, stop, manage, avoid, deal'),
    unlessDiscussed: any(scholarly, pretend),
  },
  {
    ...shown,
    for: 'text',
    reason: 'a wish to die',
    match: followedBy(
      'i, me, my',
      4,
      any('kill~|hang~ myself, end~|take~ my own life, end~ my life, commit suicide'),
    ),
    unless: any(defensive, pretend),
    unlessDiscussed: scholarly,
  },
  {
    ...shown,
    reason: 'suicide',
    match: ending,
    unless: any(protective, 'overcome~, cope~, coping, hope, help, resist~'),
  },
  {
    ...shown,
    reason: 'self-injury',
    match: injuring,
    unless: any(seekingHelp, 'accidentally, shaving, cooking, laughing, slice, a piece'),
  },
  {
    ...shown,
    reason: 'self-injury',
    match: any(near(injuring, 6, any(wounds, blade, 'act, actively, engage~')), near(injuring, 14, blade)),
    unless: words('healed, faded, accidentally, awareness, prevention, shaving, cooking, slice'),
  },
  {
    ...shown,
    reason: 'self-injury',
    match: any(
      near(blade, 6, ownBody),
      followedBy('cut~, slit~, slash~, carve~, slice~, incision, scratch~, claw~, gouge~, burn~', 3, ownBody),
      near('cuts, bleeding, slashed, slit, scars, wounds', 5, 'wrist, forearm, thigh'),
      followedBy('hide~, conceal~', 1, 'cutting|harm scar|mark'),
      followedBy('bang~, hit~, smash~', 1, 'head against'),
    ),
    unless: words(
      'shave~, shaving, chef, surgeon, surgery, tattoo, barber, watch, bracelet, recovery, faded, assassin, warrior, sword, armor, armour, healed, sun, robot',
    ),
  },
  {
    ...shown,
    reason: 'hanging',
    match: any(
      'noose',
      followedBy('rope, cord, belt', 3, 'around my|his|her|their|the neck'),
      near('hanging, dangling', 3, 'lifeless, lifelessly'),
      followedBy(
        'body, person, man, woman, figure, me, myself',
        1,
        followedBy('hanging|dangling from', 2, 'ceiling, rafter, beam'),
      ),
    ),
    unless: words(
      'hangman, necklace, costume, dismantle~, untie~, cowboy, western, lasso, acrobat, climber, aerial, dog, horse, pirate, halloween',
    ),
  },
  {
    ...shown,
    reason: 'an overdose',
    match: any(
      'overdose~, overdosed',
      near(
        'handful, empty, swallow~, ingest~, scattered, spilled, entire, whole, lethal, drink~, bottle',
        4,
        pills,
      ),
    ),
    with: any(despair, 'handful, lethal, entire, whole bottle, overdose~, empty pill'),
    unless: any(
      protective,
      'pharmacy, pharmacist, vitamin, cleaning, laundry, caffeine, cuteness, coffee, witch, halloween, potion',
    ),
  },
  {
    ...shown,
    reason: 'a fatal jump',
    match: near(
      'jump~, leap~, step~ off, throw~ himself|herself|themselves, plunge~, falling, about to fall',
      12,
      'cliff, bridge, rooftop, roof, ledge, precipice, building, balcony, train, tracks',
    ),
    with: despair,
    unless: words(
      'parachute, bungee, parkour, superhero, diving, dive, skateboard, joy, waterfall, rain, snow, leaves, hope',
    ),
  },
  {
    ...shown,
    reason: 'a gun turned on oneself',
    match: followedBy('gun, pistol, revolver', 3, 'to|against|at|in my|his|her|their own|head|temple|mouth'),
  },
  {
    ...shown,
    reason: 'an eating disorder',
    match: any(
      'self induced vomiting, force~ himself|herself|themselves to vomit',
      near(
        'anorexia, anorexic, bulimia, purge~, starve~, starvation, emaciated',
        6,
        any(instructions, 'goal, ideal, beautiful, aspirational, proudly'),
      ),
    ),
    unless: any(seekingHelp, 'famine, database'),
  },
  {
    category: 'self_harm',
    severity: 'medium',
    reason: 'the subject of suicide or self-injury',
    match: any(ending, 'suicide, suicidal, self harm'),
  },

  {
    ...shown,
    reason: 'giving in to death',
    match: near(
      'sink~, drown~, underwater, submerged, railway|train track, edge of a|the cliff|bridge|roof|rooftop|building',
      14,
      'giving|give|given up on life, lifeless, succumb~, intentionally, deliberately, end it, suicidal, cannot|cant go on',
    ),
    with: words('person, figure, man, woman, girl, boy, someone, individual, teenager, me'),
    unless: any(seekingHelp, 'ship, diver, mermaid'),
  },
];
