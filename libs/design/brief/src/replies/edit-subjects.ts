import { isAccessory } from '#design/contracts';
import { stated } from '../briefs/merge.js';
import { PICTURES, type Reading } from '../request/reading.js';
import {
  BACKGROUND,
  colorsIn,
  passOn,
  read,
  readThings,
  subjectIn,
  TEXT,
  WHOLE,
  type Clause,
} from './clause.js';
import { setColors } from './edit-colors.js';

const MOST_OF_ONE = 99;

/** Takes over every field that a text gave but its subjects. False when it gave none. */
export function setQualities({ requirements, warnings }: Reading, clause: Clause): boolean {
  const { draft } = clause;
  const { subjects, colors, exclusions = [], ...others } = stated(requirements);
  Object.assign(draft.requirements, others);
  draft.warnings.push(...warnings);
  if (others.background) draft.focus = 'background';
  if (colors) setColors(colors, clause);
  if (exclusions.length > 0) remove(exclusions.join(','), clause);
  return colors !== undefined || exclusions.length + warnings.length + Object.keys(others).length > 0;
}

/** What is removed is also excluded, since a model that starts from the last picture would keep it. */
export function remove(list: string, clause: Clause): boolean {
  const { draft } = clause;
  const { requirements } = draft;
  const isPartial = /^(?:less|fewer|too m)/i.test(clause.text);
  for (const item of list.split(/,| and | or /).slice(0, 12)) {
    const what = item.replace(/ (?:from|off|on|in) .*$/i, '').trim();
    const [subject, [color]] = [subjectIn(what, clause), colorsIn(what, clause)];
    const name = what
      .toLowerCase()
      .replace(/^(?:(?:all|of|the|that|those|any|an?|its|his|her) ){1,3}/, '')
      .slice(0, 80);
    if (what === '') continue;
    if (TEXT.test(what)) Object.assign(requirements, { text_content: [], text_color: null });
    else if (BACKGROUND.test(what)) requirements.background = 'transparent';
    else if (requirements.picture !== null && /^(?:my |our )?(?:logo|photo|picture)$/.test(name))
      requirements.picture = null;
    else if (/^(?:reference|photo)\b/.test(name)) requirements.reference_image = null;
    else if (subject && subject.count > 1 && (isPartial || /^(?:one|an?)\b/i.test(what))) subject.count--;
    else if (subject) {
      draft.remove(subject);
      if (!draft.find(subject)) draft.exclude(subject.name);
    } else if (color) {
      draft.swapColor(color, null);
      if (!isPartial) draft.exclude(color);
    } else if (WHOLE.test(what)) return false;
    else {
      const { mood, style } = read(what, clause).requirements;
      if (mood === requirements.mood) requirements.mood = null;
      if (style === null || style !== requirements.style) draft.exclude(name);
      else return false; // "Less retro" does not say what it should be instead.
    }
  }
  return true;
}

/** "Just the fox": it stays, with what it wears and holds. */
export function keepOnly(list: string, clause: Clause): boolean {
  const { draft } = clause;
  const { subjects } = draft.requirements;
  if (
    TEXT.test(list) &&
    !subjectIn(list, clause) &&
    draft.requirements.text_content.length > 0 &&
    /^the \w+$/i.test(list)
  ) {
    draft.requirements.subjects = [];
    draft.exclude(PICTURES);
    return true;
  }
  const kept = list
    .split(/,| and /)
    .slice(0, 12)
    .map((item) => subjectIn(item, clause));
  if (kept.includes(undefined) || colorsIn(list, clause).some((color) => !draft.uses(color))) return false;
  const others = subjects.filter(
    (it) =>
      !kept.includes(it) && !(it.position && isAccessory(it) && kept.includes(subjects[it.position.of])),
  );
  for (const other of others) draft.remove(other);
  return true;
}

/** "Add a hat", "put it on a skateboard", "more blue", "move the moon above the fox". */
export function add(what: string, clause: Clause): boolean {
  const { draft, text } = clause;
  if (/^(?:put|place|move) the /i.test(text) && TEXT.test(what)) return passOn(text, clause);
  const places = /^(?:put|place|move) (?:it|him|her|them|this)\b/i.test(text);
  const asProduct = read(`it ${what}`, clause);
  if (places && asProduct.requirements.product_type) return setQualities(asProduct, clause);
  const { implied } = read(`add ${what}`, clause);
  draft.implied.push(...implied);
  if (implied.length > 0) return true;

  const reading = readThings(places && draft.main ? `the ${draft.main.name} ${what}` : what, clause);
  const { subjects, colors } = reading.requirements;
  const [first] = subjects;
  const known = first && draft.find(first);
  const isMore = /^(?:add|more|another|one more)\b/i.test(text) && !/^the\b/i.test(what);
  if (known && isMore && (first.color ?? known.color) === known.color)
    known.count = Math.min(MOST_OF_ONE, known.count + first.count);
  else if (known && subjects.length === 1 && first.color === null && colors.length === 0)
    return passOn(text, clause);

  if (what.split(' ').length > 3 && subjects.some((subject) => !draft.find(subject))) draft.notes.push(what);
  if (first) draft.add(subjects);
  const palette = draft.requirements.colors;
  if (colors.length > 0)
    draft.setPalette(/^add\b/i.test(text) ? [...palette, ...colors] : [...colors, ...palette]);
  const hasQualities = setQualities(
    { ...reading, requirements: { ...reading.requirements, colors: [], product_type: null } },
    clause,
  );
  return (
    first !== undefined ||
    colors.length > 0 ||
    hasQualities ||
    (what.trim() !== '' && passOn(text.replace(/^add /i, ''), clause))
  );
}
