import type { Brief, Catalog, Subject } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import { isDrawnName } from '../english/drawn-names.js';
import { singular } from '../english/lexicon.js';
import { mentions } from '../english/mentions.js';
import { LETTERING } from '../english/tokens.js';
import { COLOR_THINGS } from '../english/vocabulary.js';
import { readRequest } from '../request/read-request.js';
import { PICTURES, unique, type Reading } from '../request/reading.js';
import { emptyBrief, withCharacter, withFields, withReading } from './merge.js';

const bare = (subject: string): string =>
  subject
    .replaceAll(LETTERING, '')
    .trim()
    .toLowerCase()
    .replace(/^(?:an?|the) /, '')
    .slice(0, 80);

/** In a list of subjects, "rose" and "lime" are things and not colours. */
const withArticles = (list: string): string =>
  list
    .split(/(, *| and )/)
    .map((item) => (COLOR_THINGS.has(item.toLowerCase()) ? `a ${item}` : item))
    .join('');

/** Reads a text that is known to name the subject, so that "a hat" is no product and "love" is enough. */
export function readSubject(subject: string, catalog: Catalog): Reading | undefined {
  const reading = readRequest(withArticles(subject), catalog);
  const items = isDrawnName(bare(subject)) ? [subject] : subject.split(/, *| and /);
  if (items.some((item) => isMisread(item, catalog))) return withSubjects(reading, listed(items, catalog));
  const { requirements, warnings, implied } = reading;
  const isNamed =
    requirements.subjects.length > 0 ||
    requirements.text_content.length > 0 ||
    requirements.character !== null;
  if (isNamed || implied.length > 0 || warnings.some(({ code }) => code === 'language_unknown'))
    return reading;

  const name = bare(subject);
  return /\p{L}/u.test(name) ? withSubjects(reading, [{ name, count: 1, color: null }]) : undefined;
}

const withSubjects = (reading: Reading, subjects: Subject[]): Reading => ({
  ...reading,
  marks: reading.marks.filter(({ kind }) => kind === 'exclusion'),
  requirements: { ...reading.requirements, product_type: null, garment_color: null, subjects },
});

/** The grammar takes some names apart: "paint" for a verb, "cap" for a product, "bow and arrow" for two things. */
function isMisread(item: string, catalog: Catalog): boolean {
  const name = bare(item);
  if (!isDrawnName(name)) return false;
  const {
    subjects: [only, second],
    character,
  } = readRequest(item, catalog).requirements;
  if (character !== null) return false;
  if (!only || second) return true;
  return (
    only.color === null && only.count === 1 && [...(only.attributes ?? []), only.name].join(' ') !== name
  );
}

function listed(items: string[], catalog: Catalog): Subject[] {
  return items.reduce<Subject[]>((before, item) => {
    const own = isMisread(item, catalog)
      ? [{ name: bare(item), count: 1, color: null }]
      : subjectsIn(item, catalog);
    const moved = own.map(({ position, ...subject }: Subject) =>
      position ? { ...subject, position: { ...position, of: position.of + before.length } } : subject,
    );
    return [...before, ...moved];
  }, []);
}

/** Some of the subjects, which stand to each other as they did. */
export function keepSubjects(subjects: Subject[], keeps: (subject: Subject) => boolean): Subject[] {
  const kept = subjects.filter(keeps);
  return kept.map(({ position, ...subject }) => {
    const of = kept.findIndex((other) => position && other === subjects[position.of]);
    return position && of >= 0 ? { ...subject, position: { ...position, of } } : subject;
  });
}

/** Makes the subjects exactly those that were given by field. */
export function withGivenSubjects(brief: Brief, given: string[], catalog: Catalog): Brief {
  const settled = { ...brief, implied: (brief.implied ?? []).filter((field) => field !== 'character') };
  if (given.every((text) => bare(text) === 'none')) return withoutSubjects(settled, catalog);

  const readings = given.map((text) => {
    const reading = readSubject(text, catalog);
    if (reading) return reading;
    throw new CairnError(
      'invalid_request',
      'context.subject names nothing to draw. Give a thing, such as "a fox", or "none".',
    );
  });
  const join = (start: Brief, some: Reading[]): Brief =>
    some.reduce((joined, reading) => withReading(joined, reading, catalog), start);
  const said = brief.requirements.subjects;
  const subjects = withDetails(join(emptyBrief(), readings).requirements.subjects, said);
  const exclusions = brief.requirements.exclusions.filter(
    (name) => name !== PICTURES && !subjects.some((subject) => mentions(name, subject.name)),
  );
  // A form often repeats what the message says, with less detail, and that adds nothing to the wording.
  const news = readings.filter((_, at) => !said.some(({ name }) => name === singular(bare(given[at] ?? ''))));
  const known = keepSubjects(subjects, ({ name }) => said.some((subject) => subject.name === name));
  const joined = join(withFields(settled, { subjects: known, exclusions, character: null }, catalog), news);
  return { ...joined, requirements: { ...joined.requirements, subjects } };
}

function withoutSubjects(brief: Brief, catalog: Catalog): Brief {
  const exclusions = unique([...brief.requirements.exclusions, PICTURES]);
  return withFields(brief, { subjects: [], character: null, exclusions }, catalog);
}

/** Each given subject with the colour, count and position that the message gave the same thing. */
function withDetails(given: Subject[], said: Subject[]): Subject[] {
  const twins: (Subject | undefined)[] = [];
  for (const { name } of given) {
    const free = said.filter((subject) => !twins.includes(subject));
    twins.push(
      free.find((subject) => subject.name === name) ??
        free.find((subject) => subject.name.endsWith(` ${name}`) || name.endsWith(` ${subject.name}`)),
    );
  }
  return given.map((subject, at) => {
    const twin = twins[at];
    if (!twin) return subject;
    const { position, ...details } = twin;
    const of = position ? twins.findIndex((other) => other !== undefined && other === said[position.of]) : -1;
    return {
      ...details,
      ...(position && of >= 0 && { position: { ...position, of } }),
      ...subject,
      count: subject.count > 1 ? subject.count : twin.count,
      color: subject.color ?? twin.color,
    };
  });
}

/** The things that a few words name, such as "two red foxes". */
export function subjectsIn(words: string, catalog: Catalog): Subject[] {
  const reading = readSubject(words, catalog);
  return reading ? withCharacter(reading.requirements, catalog) : [];
}
