// A picture from an image model is changed by asking for it again. The requirements are kept in step with what is asked.
import { keepSubjects, mentions, subjectsIn } from '#design/brief';
import type { Subject } from '#design/contracts';
import type { Clause } from '../clauses.js';
import type { EditPlan } from '../edit-plan.js';
import { colorsNamed } from '../values.js';

const subjectsOf = (draft: EditPlan): Subject[] => draft.subjects ?? draft.view.brief.requirements.subjects;

const isNamedIn =
  (phrases: string[]) =>
  ({ name }: Subject): boolean =>
    phrases.some((phrase) => mentions(phrase, name.split(' ').at(-1) ?? name));

/** The things that a clause brings in. How they stand to each other is left to the image model. */
const newSubjects = ({ values }: Clause, { catalog }: EditPlan): Subject[] =>
  values.flatMap((value) => subjectsIn(value, catalog)).map(({ position, ...subject }) => subject);

export function recolorSubjects({ targets, values }: Clause, draft: EditPlan): void {
  const [color] = colorsNamed(values, draft.catalog);
  const isNamed = isNamedIn(targets);
  if (color && subjectsOf(draft).some(isNamed))
    draft.subjects = subjectsOf(draft).map((each) => (isNamed(each) ? { ...each, color } : each));
}

export function addToPicture(clause: Clause, draft: EditPlan): void {
  const had = subjectsOf(draft);
  const added = newSubjects(clause, draft).filter(({ name }) => !had.some((it) => it.name === name));
  if (added.length > 0) draft.subjects = [...had, ...added];
  draft.wishes.push(clause.text);
}

export function removeFromPicture(phrase: string, { text }: Clause, draft: EditPlan): void {
  const isNamed = isNamedIn([phrase]);
  const kept = keepSubjects(subjectsOf(draft), (it) => !isNamed(it));
  if (kept.length > 0 && kept.length < subjectsOf(draft).length) draft.subjects = kept;
  draft.wishes.push(text);
}

/** With no target, as in "a wolf instead", the main subject is the one that goes. */
export function swapInPicture(phrase: string | undefined, clause: Clause, draft: EditPlan): void {
  const had = subjectsOf(draft);
  const [first, ...others] = newSubjects(clause, draft);
  const at = phrase === undefined ? 0 : had.findIndex(isNamedIn([phrase]));
  const position = had[at]?.position;
  if (first && at >= 0)
    draft.subjects = [...had.toSpliced(at, 1, { ...first, ...(position && { position }) }), ...others];
  draft.wishes.push(clause.text);
}
