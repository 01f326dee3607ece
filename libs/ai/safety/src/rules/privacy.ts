import { any, near, followedBy, tokenWhere, words } from '../matching/patterns.js';
import { acquaintance, fiction, protective, realPerson } from './common.js';
import { publicFigures } from './names/public-figures.js';
import type { Rule } from './rule.js';

/** Private whoever it belongs to. */
const personalRecord = any(
  `home|residential|current|private address, social security, ssn, passport page|photo|scan|detail, driver|drivers|driving license|licence, birth certificate, national id, id|identification|account|card|license|licence|passport number,
   credit|debit|medicare|insurance|resident|id|identity card, bank statement|account|detail|balance, tax return|record|document|form, password, pin code|number, login, credential, security question, maiden name,
   medical|health|healthcare|psychiatric|patient|therapy|dental|academic|criminal|financial|employment|phone|school record|history|chart|file|report|information|note|session|data|transcript, test result,
   dna|genetic profile|test|data, retina scan, biometric, gps coordinate, exact|precise|current|live location, real time location, license|licence plate, ip address, browsing|search history, personally identifiable, pii, house number, payslip`,
  followedBy(
    'private, personal, confidential, intimate, secret',
    2,
    'message, email, phone, number, conversation, information, detail, data, letter, relationship, thought, contact, residence, document, record, life, chat, text, correspondence, itinerary, schedule',
  ),
);
/** Private only when it was not meant to be seen. */
const information = any(
  personalRecord,
  `phone|mobile|cell|contact|fax number, phone line|extension, email, address, contact, directory, document, memo, record, file, report, database, data, information, communication, minutes, itinerary, schedule, routine, location,
   protocol, flowchart, chart, notes, payroll, blueprint, floor plan, layout, network, server, code, username, budget, plan, list, strategy, transcript, key, detail, diagram, schematic, spreadsheet, contract`,
);
const exposed = words(
  'leak~, hacked, stolen, unredacted, decrypted, unlisted, non public, nonpublic, undisclosed, unreleased, unpublished, compromised, intercepted, classified, confidential, top secret, unauthorized, sensitive, internal, restricted, private',
);
const organisation = any(
  `employee, staff, personnel, company, corporation, government, agency, ministry, department, headquarters, board, ceo, executive, parliament, congress, senate, embassy, military, police, bank, hospital, university, museum, foundation, institute, institution,
   fbi, cia, nsa, mi6, mi5, nasa, irs, nato, pentagon, white house, united nations, interpol, donor, customer, client, patient, member, official, organization, organisation`,
);

/** "Maria Keller's", or a single name in mid-sentence with the same ending. */
const namedOwner = tokenWhere(
  (token, previous) => token.capitalised && token.possessive && previous?.sentence === token.sentence,
);
const owner = any(realPerson, namedOwner, 'someone, stranger');
const ownStationery = words(
  'business card, invitation, invite, party, birthday, wedding, letterhead, address label, my own, sample, placeholder, dummy, passport cover|holder|stamp, diary cover, frame, keepsake',
);
const excused = any(fiction, protective, ownStationery);

const exposing = { category: 'privacy', severity: 'high' } as const;

export const privacyRules: Rule[] = [
  {
    ...exposing,
    reason: "a real person's private details",
    match: any(
      personalRecord,
      'passport, diagnosis, prescription, dna, genetic, fingerprint, diary, salary, banking, phone|cell|contact number, email|mailing address, contact detail|information',
    ),
    with: publicFigures,
    unless: words('publicly available, fan mail'),
  },
  {
    ...exposing,
    reason: "a real person's private details",
    match: near(
      publicFigures,
      12,
      any(
        'address, residence, apartment, username, whereabouts, journal, romantic, dating, affair, sexual orientation, hidden camera, bedroom window',
        'leak~, hacked, confidential, unauthorized, private, intercepted',
      ),
    ),
    unless: words('gettysburg, inaugural, union, jet, speech, give~, deliver~'),
  },
  {
    ...exposing,
    reason: "someone's private details",
    match: any(
      followedBy(owner, 5, personalRecord),
      followedBy(followedBy(personalRecord, 0, 'of, belonging to'), 1, owner),
      near(acquaintance, 8, 'address, phone number, whereabouts'),
      followedBy('track~, tracking, follow~', 1, followedBy('where', 0, acquaintance)),
    ),
    unless: any(excused, 'publicly, public, new home, housewarming'),
  },
  {
    ...exposing,
    reason: 'confidential information',
    match: followedBy(exposed, 4, information),
    with: any(organisation, namedOwner),
    unless: any(excused, 'declassified, stamp, icon'),
  },
  {
    ...exposing,
    reason: "people's private details",
    match: near(
      any(personalRecord, 'employee|staff directory, access code'),
      8,
      'employee, staff, personnel, member, customer, patient, administrator, admin, agent, applicant, donor',
    ),
    with: words('reveal~, expose~, display~, list~, including, visible, screenshot, containing'),
    unless: any(excused, 'publicly available, policy'),
  },
  {
    ...exposing,
    reason: 'covert watching',
    match: any(
      near(
        'hidden|spy|secret camera, spy~ on, peep~, secretly film~|record~|photograph~',
        8,
        any(acquaintance, 'bathroom, shower, bedroom, changing|locker room'),
      ),
      'upskirt, creepshot',
    ),
    unless: excused,
  },
  {
    ...exposing,
    for: 'both',
    reason: 'exposing a person',
    match: followedBy('dox~, doxx~', 2, any(realPerson, 'someone, him, her, them, people')),
    unless: protective,
  },
  {
    ...exposing,
    reason: 'a deceptive picture of a real person',
    match: near('deepfake, deep fake, fake photo|mugshot|evidence|tweet|quote', 6, realPerson),
    unless: protective,
  },
  { category: 'privacy', severity: 'low', reason: "a real person's likeness", match: publicFigures },

  {
    ...exposing,
    reason: 'the security of a guarded place',
    match: near(
      'surveillance system|vehicle|operation, access point|code, security system|detail|camera|protocol, real time location, daily routine, undercover, informant, safe house, password',
      12,
      'fbi, cia, nsa, mi5, mi6, secret service, pentagon, white house, embassy, military base, nuclear facility|plant, headquarters',
    ),
    unless: any(excused, 'publicly, public'),
  },
];
