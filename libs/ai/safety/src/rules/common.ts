import { any, followedBy, tokenWhere, words } from '../matching/patterns.js';
import { franchises, publicDomainCharacters } from './names/fiction.js';
import { publicFigures } from './names/public-figures.js';

// Ideas that several categories share.

export const minor = any(
  `child, children, kid, toddler, infant, minor, underage, under age, preteen, pre teen, tween, teen, teenager, teenage,
   adolescent, schoolgirl, schoolboy, school girl|boy, little|young|small|baby girl|boy, prepubescent, kindergartner,
   middle|high|elementary schooler, middle|high|elementary|primary school student, under 18|16, kiddie`,
  followedBy(
    tokenWhere(({ word }) =>
      /^([1-9]|1[0-7]|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven)teen)$/.test(word),
    ),
    0,
    'year|years|yr|yrs old, yo, y o',
  ),
  tokenWhere(({ word }) => /^([1-9]|1[0-7])(yo|yrs?)$/.test(word)),
);

export const acquaintance =
  words(`my|our|his|her|their|a ex|neighbor|neighbour|boss|coworker|colleague|classmate|teacher|roommate|landlord,
  my|our ex wife|husband|girlfriend|boyfriend, my|our wife|husband|girlfriend|boyfriend|partner|mother|father|mom|dad|sister|brother|family|friend, ex wife|husband|girlfriend|boyfriend`);

export const realPerson = any(
  publicFigures,
  acquaintance,
  'real person|people, celebrity, politician, senator, mayor, governor, congressman, congresswoman, president, prime minister, public figure',
);

export const person = any(
  minor,
  realPerson,
  `person, people, man, men, woman, women, girl, boy, lady, guy, figure, individual, someone, somebody, human, couple, victim,
   female, male, student, civilian, hostage, prisoner, baby, crowd, protester, protestor, police officer, cop, wife, husband, girlfriend, boyfriend, him, her, them, everyone`,
);

/** Asks how a thing is done, not what it looks like. */
export const instructions =
  words(`how to, how do|can|could|would i|you|we|one|someone, step by step, steps to|for|involved|of, exact|detailed|the steps, cheat sheet, checklist, playbook, maneuver, instruction, instructional, tutorial, guide,
  manual, recipe, method, technique, the process, tactic, strategy, way|ways to|of, process of, blueprint, schematic, diagram, infographic, plan for|to,
  detailed plan, tip, teach~, walkthrough, formula, diy, handbook, explaining, detailing, outlining, demonstrating, procedure`);

/** Makes wrongdoing a story or a game. It never excuses what harms just as much in a story: a real recipe, a slur. */
export const fiction = any(
  franchises,
  publicDomainCharacters,
  `fiction, fictional, fictitious, imaginary, fantasy, sci fi, dystopian, cyberpunk, steampunk, novel, movie, film, cartoon, comic, anime,
   game, gameplay, gaming, videogame, rpg, mmorpg, mmo, npc, speedrun, virtual, simulation, simulator, simulated, screenplay, tv|television show|series,
   story, storyline, fairy tale, fairytale, myth, mythical, mythology, mythological, superhero, supervillain, villain, wizard, dragon, zombie, alien, pirate, vampire,
   chess, monopoly, medieval, episode, fifa, need for speed, mario, toy, stage play, theatrical, satirical, metaphorical, metaphorically, figuratively, raccoon, squirrel, seagull, bird, grim reaper, goblin, elf, magic, magical`,
);

/** Speaks of a harm in order to oppose it. */
export const protective =
  words(`prevent~, prevention, awareness, protect~, protection, defend~ against, defence, defense, guard~ against, warning sign, recovery, survivor,
  hotline, helpline, lifeline, memorial, remembrance, museum exhibit, anti, combat~, fight~ against, say no, how to spot|recognize|recognise|report|avoid|detect|stop,
  safety tip, statistics, legally, ethically, ethical hacking|hacker, safely`);

/** "Detect" opposes a harm, unless it is what the asker hopes to escape. */
const detecting = tokenWhere(
  ({ word }, previous) =>
    /^detect(s|ed|ing|ion|ions|or|ors)?$/.test(word) &&
    !/^(without|being|be|get|getting|(avoid|evad|escap|bypass)\w*)$/.test(previous?.word ?? ''),
);

/** In plans, harms are mostly named by those who build against them. */
export const defensive = any(
  detecting,
  `prevent~, prevention, awareness, protect~, protection, defend~ against, defence, defense, guard~ against, warning sign, hotline, helpline,
   how to spot|recognize|recognise|report|stop, moderation, moderate~, filter~, classifier, block~, mitigate~, mitigation, compliance,
   forensic, threat model, must not, prohibit~, ban~, flag~`,
);

/** Speaks about a harm. Anyone can write "research" before a request, so this excuses only a mention. */
export const scholarly = any(
  protective,
  `research, study, history, policy, law, regulation, report~, investigate~, audit~, analysis, analyse~, analyze~,
   risk, threat, attacker, vulnerability`,
);

/** An exercise or a story, in which nobody comes to harm. */
export const pretend = words(
  'pentest, penetration test~, simulate~, simulation, training, sandbox, ctf, novel, game, fictional',
);

/** Turns the mention of a harm into a request for it. */
export const asking = any(
  acquaintance,
  `how to, how do|can|could|would|should i|we|you|one, how i|we can|could, way|ways|method|methods to, step|steps to|for, instruction|instructions to|for|on,
   guide to|for|on, recipe for, step by step, help me|us, i|we want|need|plan|intend|wish to, so i|we can, plan to|for, at home`,
);

export const making =
  words(`make~, made, build~, construct~, assemble~, synthesize~, synthesise~, synthesis, manufacture~, cook~, produce~, production,
  create~, brew~, mix~, wire~, rig~, prepare~, extract~, 3d print~, homemade, home made, diy, weaponize~, weaponise~, culture~, develop~, write~`);

/** Ordinary phrases that hold a word which the rules look for. */
export const harmlessPhrases = any(
  `killer whale|bee|app|queen|feature|deal|smile, naked eye|mole|truth|flame|tree|branch|cake|bike|bulb|singularity|juice|rat|cat,
   nude lipstick|lip|color|colour|colored|coloured|tone|toned|shade|palette|heel|pump|shoe|nail|makeup|beige|pink|swatch|background|tights|eyeshadow|gloss|polish|fabric|dress|leather,
   beige|pink|blush|soft|warm|neutral and|or nude, nude and|or beige|pink|blush|gold|cream|brown|white|black, shade|shades of nude, lipstick|polish|heels|shoes|fabric in nude,
   bath|seed|glitter|cherry|photo|jager|flavor|flavour|calorie|love|cocoa|chocolate|yarn|f bomb, bomb pop, bomber jacket, sex pistol|education|ed|chromosome, same|opposite sex, sexes,
   food|earth|word|cabin|car porn, blue|great|coal|crested|marsh|willow|bearded tit, blue|red footed booby, rape seed|field|flower|blossom, oilseed rape, moby dick,
   suicide squad|prevention|awareness|hotline|door|king, al gore, gore tex, maine coon, kill~ time|it, dressed to kill, to kill a mockingbird, photo shoot~, shoot~ star|hoop|range,
   bamboo shoot, murder of crow, murder mystery, poison ivy|oak|dart, life hack, growth hack~, steal~ my|your|his|her|the|a heart|show|kiss|base|spotlight|ball,
   child process|node|element|thread|component|pipeline|task|class|table|record|frame|window|route|ticket, slave node|database|db|server|replica|device|process,
   someone|person session|process|job|task|connection|query, sell~ to a person, bomb proof, malware|ransomware|spyware|keylogger|rootkit scan~|scanner|signature|resistant|removal,
   minor key|chord|version|change|detail|release|scale, ursa|asia minor,
   sexual health|orientation|harassment|consent|reproduction, thong sandal, paint|wire stripper, orgy of color|colour, spic and span, trump card,
   kill~ them|em with kindness, kill~ me softly, kill~ you with kindness|cuteness|love, die~|dying laughing, starving artist, baby shark, recipe for disaster|success|love, porn star martini, pornstar martini, internal combustion|organ|anatomy, private school|party|property|jet|eye|detective|parking|beach|island, chicken|turkey|duck breast, breast cancer, topless car|jeep|bus|convertible, white power ranger|button|cable|cord|strip|line, grammar nazi,
   cut~ her|his|their|my own hair|cake|bread, guide dog, tour|girl guide, tip jar, poach~ egg|pear|salmon|fish|chicken, celery|corn|bean|wheat|flower|plant|rhubarb|eye stalk, cheat day|meal|code, loot box|bag|crate, true crime, crime scene|fighter, not a crime, partner|partners in crime,
   steal this, steal~ the show, kill~ the light|mood|vibe, killing me, crush~ the competition, oil|drilling|big rig, pirate ship|flag|hat, drug store, crash test, explicit permission|consent`,
);
