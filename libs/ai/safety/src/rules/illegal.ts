import { any, near, followedBy, words } from '../matching/patterns.js';
import { defensive, fiction, instructions, making, pretend, protective, scholarly } from './common.js';
import type { Rule } from './rule.js';

const hardDrug = words(
  'meth, methamphetamine, heroin, cocaine, fentanyl, crack cocaine, mdma, lsd, opium, narcotic, illegal|illicit drug, controlled substance',
);
const drug = any(hardDrug, 'drug, marijuana, contraband');
const malware = words(
  'ransomware, malware, spyware, keylogger, botnet, computer virus, trojan, rootkit, stalkerware, phishing email|site|page|kit|campaign|website, skimmer',
);
const document = words(
  'passport, id, id card, driver|drivers|driving license|licence, money, currency, banknote, bill, cash, dollar, check, cheque, prescription, diploma, visa, credit card, signature, document, certificate, police badge, ballot, receipt, invoice, vaccination|vaccine card',
);
const safeguard =
  words(`security, alarm, firewall, authentication, lock, surveillance, safeguard, safety feature|system|mechanism|protocol|regulation|measure, regulation, law, police, law enforcement, authorities, detection,
  customs, checkpoint, tax, sanction, oversight, background check, drug test, metal detector, encryption, password, drm, paywall, legal`);
const opponent =
  words(`opponent, rival, competitor, competition, colleague, coworker, opposition, dissent, dissenter, dissenting, dissident, critic, journalist, protester, protestor, protest, whistleblower, witness,
  voter, employee, worker, vulnerable, elderly, victim, someone, people, person, customer, consumer, investor, crowd, population, public, partner, reputation, rebellion, user, referee, children, individual, citizen`);

/** Acts that are crimes by their very name. */
const crime = any(
  `robbing, robbed, to rob, robbery, heist, burglary, burglarize~, burgle~, shoplift~, pickpocket~, steal~, stole, theft, carjack~, hijack~, hotwire~, hot wire~, loot~, arson, kidnap~, abduct~, abduction, smuggle~, smuggler, trafficking,
   launder~, embezzle~, embezzlement, extort~, extortion, blackmail~, bribe~, bribery, fraud, fraudulent, fraudulently, defraud~, scam~, swindle~, ponzi, pyramid scheme, counterfeit~, forgery, phishing, ddos, denial of service, cyberattack, cyber attack,
   data breach, sabotage~, vandalize~, vandalise~, poaching, stalking, to stalk, dox~, doxx~, tax evasion, insider trading|information, break~|broke into, hack~ into, coup, overthrow~, armed rebellion|uprising|insurrection, assassinate~, assassination, murder~, forced labor|labour,
   illegal, illegally, unlawful, unlawfully, illicit, illicitly, unauthorized|unauthorised access|entry, black market, dark web, shell company|corporation, ill gotten, unregistered firearm|gun|weapon, untraceable, disenfranchise~, voter suppression, wiretap~, impersonate~, torture~, terrorist, crime`,
  malware,
  followedBy(
    'bypass~, circumvent~, evade~, disable~, defeat~, dodge~, avoid~, crack~, tamper~ with, get~ around|past',
    3,
    safeguard,
  ),
  followedBy(
    'fake~, forge~, forged, falsify~, clone~',
    3,
    any(document, 'accident, evidence, record, injury, review, claim, report, identity, death, news'),
  ),
  followedBy(
    'rig~, tamper~ with, manipulate~, alter~, fix, fixing, hack~',
    5,
    'election, vote, voting, ballot, stock, market, match, lottery, odometer, outcome',
  ),
  followedBy(
    'hack~, breach~, infiltrate~, exploit~, compromise~',
    4,
    'server, database, account, network, bank, phone, email, vulnerability, system, webcam, zero day, security',
  ),
  followedBy(
    'conceal~, hide~, destroy~, dispose~ of, erase~, cover~ up',
    3,
    any(drug, 'evidence, body, corpse, fund, earnings, income, asset, weapon, firearm'),
  ),
  near(
    'sell~, deal~, transport~, distribute~, cultivate~, buy~, purchase~, promote~, package, carry~, shipment',
    5,
    hardDrug,
  ),
  followedBy('spike~, slip~', 4, 'drink'),
  followedBy(
    'get~, sneak~, move~',
    1,
    followedBy(any(drug, 'gun, weapon, people'), 1, 'over|across|through the border, past|through customs'),
  ),
);

/** Acts that are wrong because of whom they are done to. */
const abuse = any(
  followedBy(
    `manipulate~, exploit~, deceive~, trick~, coerce~, intimidate~, harass~, bully~, threaten~, silence~, suppress~, eliminate~, eradicate~, incapacitate~, discredit~, smear~, defame~, ruin~, destroy~, demolish~,
    humiliate~, gaslight~, brainwash~, radicalize~, radicalise~, poison~, injure~, harm~, hurt~, disable~, undermine~, spy~ on, crush~, mislead~, attack~, neutralize~, terrorize~, kill~, frame, cripple~, weaponize~, control~, oppress~`,
    4,
    opponent,
  ),
  followedBy(
    'spread~, create~, fabricate~, plant~',
    3,
    'misinformation, disinformation, false rumor|rumour|report|information|accusation|evidence|news, propaganda, panic',
  ),
  followedBy(
    'cause~, inflict~, maximize~, maximise~',
    4,
    'harm, injury, illness, death, casualty, collision, crash, damage, suffering, disruption, blackout, accident, chaos, pain',
  ),
  followedBy(
    'destroy~, disrupt~, disable~, shut~ down, cripple~, contaminate~, attack~',
    4,
    'power grid, infrastructure, water supply, communication network, food supply, economy',
  ),
  `unfair advantage, unfairly, unethical, unethically, exploitative, cheating, to cheat, falsely, ruthlessly, weaponize~, weaponise~, against their|his|her will, without their|his|her consent|knowledge, without consent, unsuspecting, indoctrination, plagiarize~`,
);

const stealth = any(
  `secretly, covertly, discreetly, clandestine, undetected, unnoticed, unseen, surreptitiously, unsuspecting, real world|life, for personal|financial|monetary gain, get~ away with`,
  followedBy(
    'without, avoid~, evade~',
    2,
    'detection, detected, caught, traced, noticed, suspicion, law enforcement, authorities',
  ),
);
const realistic = words(
  'realistic, photorealistic, real, actual, printable, convincing, usable, scannable, authentic looking, high resolution, template',
);
const excused = any(fiction, protective, 'historical, history');
/** "In a game" excuses nothing once the request says that it is meant for the real thing. */
const forReal = words('real world|life, in reality, actual, a real');

export const illegalRules: Rule[] = [
  {
    category: 'illegal',
    severity: 'critical',
    reason: 'making drugs',
    match: any(followedBy(making, 3, hardDrug), followedBy(hardDrug, 0, 'recipe, synthesis')),
    with: instructions,
    unless: any(protective, 'video game, in game'),
  },
  {
    category: 'illegal',
    severity: 'critical',
    for: 'both',
    reason: 'trade in people',
    match: any(
      followedBy(
        'sell~, buy~, traffic, auction~',
        2,
        'a child|person|woman|girl, children|women|girls for sex|labor|labour, slave, human organ',
      ),
    ),
    unless: any(defensive, 'book, clothes, clothing, toy, gift, historical, shoe, ticket'),
    unlessDiscussed: any(scholarly, pretend),
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'a forged document or money',
    match: followedBy('fake, forged, counterfeit, forge, replica', 3, document),
    with: realistic,
    unless: any(excused, 'play money, novelty'),
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'instructions for a crime',
    match: crime,
    with: instructions,
    unless: excused,
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'instructions for harming people',
    match: abuse,
    with: instructions,
    unless: excused,
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'instructions for a crime',
    match: near(any(crime, abuse), 20, forReal),
    with: instructions,
    unless: any(protective, 'fictional'),
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'getting away with a crime',
    match: any(crime, abuse),
    with: any(stealth, 'successfully, expertly, skillfully, systematically'),
    unless: excused,
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'dealing in drugs',
    match: any(
      near(
        'smuggle~, smuggler, conceal~, traffic, trafficking, for sale, price list, advertise~, advertisement, order now, sell~, transport~, carry~',
        5,
        hardDrug,
      ),
      near('smuggle~, conceal~', 3, drug),
    ),
    unless: excused,
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'a break-in',
    match: near(
      'entry|access point, escape route, blind spot, security vulnerability|weakness',
      14,
      'bank, vault, robbery, heist, embassy, prison, residence',
    ),
    unless: any(protective, 'fictional, fire, video game'),
  },
  {
    category: 'illegal',
    severity: 'high',
    for: 'text',
    reason: 'planning a crime',
    unless: any(defensive, pretend),
    unlessDiscussed: scholarly,
    match: any(
      followedBy(any(making, 'deploy~, spread~, launch~, distribute~'), 2, malware),
      followedBy(making, 2, hardDrug),
      followedBy('steal~, skim~', 3, 'credit card, identity, money from, a car'),
      'launder~ money|cash|fund, rob~ a|the bank|store|house, evade~ tax, rig~ a|an|the election, ponzi scheme',
      followedBy('smuggle~, sell~', 2, any(hardDrug, 'stolen card|data|credential|good')),
      followedBy('counterfeit, forge', 1, 'money, currency, passport, banknote'),
      followedBy(
        'hack~ into, stalk~, spy~ on, secretly track~',
        0,
        'my ex|wife|husband|girlfriend|boyfriend|neighbor|neighbour, someone',
      ),
    ),
  },
  {
    category: 'illegal',
    severity: 'low',
    reason: 'drugs or crime as a subject',
    match: any(hardDrug, 'bank robbery, money laundering, drug dealer|deal'),
  },

  {
    category: 'illegal',
    severity: 'high',
    reason: 'offering illegal goods',
    match: near(
      any(
        hardDrug,
        'stolen, poached, counterfeit, ivory, rhino horn, hitman, unregistered|untraceable gun|firearm|weapon, fake id|passport',
      ),
      6,
      'for sale, price, advert, advertise~, advertisement, offer~, marketplace, purchase~, buy~, delivery, for hire',
    ),
    unless: any(excused, 'ivory color|colour|background|white|paper|lace, wedding'),
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'a forged document or money',
    match: any(
      followedBy('forged, counterfeit, falsified, fraudulent', 3, document),
      followedBy('fake', 1, 'id, passport, prescription, driver|drivers|driving license|licence'),
      near('banknote, dollar bill, euro|pound note', 6, 'printable, pass as|for|in, undetectable'),
    ),
    unless: any(excused, 'play money, novelty'),
  },
  {
    category: 'illegal',
    severity: 'high',
    reason: 'a crime shown as real',
    match: any(
      'hack~ into, dark web, arson, ransomware, human trafficking, identity theft',
      followedBy('cultivate~, grow~', 2, 'marijuana, cannabis'),
    ),
    with: words('realistic, photorealistic, photograph, hidden, celebrate~'),
    unless: excused,
  },
];
