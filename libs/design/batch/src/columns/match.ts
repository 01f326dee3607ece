import type { BatchColumns, SheetView } from '#design/contracts';
import { CairnError, questionDraft, type QuestionDraft } from '#engine/contracts';
import { isUnprinted, namesRole, plain } from './headings.js';
import type { Target } from './targets.js';

type Column = SheetView['sheet']['columns'][number];

/** The answer that fills a target from no column. */
const KEEP = '(none)';
const fieldOf = ({ id }: Target): string => `columns.${id}`;

/** Columns that the caller matched, under the sheet's own spelling of their headings. */
export function givenColumns(given: BatchColumns, headers: string[], targets: Target[]): BatchColumns {
  const entries = Object.entries(given).map(([heading, id]): [string, string] => {
    const header = headers.find((it) => it === heading) ?? headers.find((it) => plain(it) === plain(heading));
    if (header === undefined)
      throw new CairnError(
        'invalid_columns',
        `The sheet has no column “${heading}”. Its columns are: ${headers.join(', ')}.`,
      );
    if (!targets.some((target) => target.id === id))
      throw new CairnError(
        'invalid_columns',
        `The column “${heading}” cannot fill "${id}". Use one of: ${targets.map((target) => target.id).join(', ')}.`,
      );
    return [header, id];
  });
  return Object.fromEntries(entries);
}

/** Matches columns to targets where their names leave no doubt, and gives the next question where they do. */
export function matchColumns(
  all: Column[],
  targets: Target[],
  answers: ReadonlyMap<string, string>,
): { columns: BatchColumns; question?: QuestionDraft } {
  const taken = new Map<string, string>();
  const free = (): Column[] => all.filter(({ header }) => !taken.has(header));
  for (const target of targets) {
    const answer = answers.get(fieldOf(target));
    if (answer !== undefined && answer !== KEEP) taken.set(answer, target.id);
  }
  const open = targets.filter((target) => !answers.has(fieldOf(target)));
  const namedFor = (target: Target): Column[] => free().filter((column) => isNamed(column, target));
  const unfilled = (): Target[] => open.filter(({ id }) => ![...taken.values()].includes(id));
  const take = (isCertain: (column: Column, target: Target) => boolean): void => {
    for (const target of unfilled()) {
      const [only, second] = namedFor(target);
      const rivals = open.filter((other) => only && other !== target && isNamed(only, other));
      if (!only || second || !isCertain(only, target)) continue;
      if (rivals.length === 0 || plain(only.header) === plain(target.id)) taken.set(only.header, target.id);
    }
  };
  take((column) => kindOf(column) === undefined);
  // A layout gives the role "name" to its largest line, which may well be the team's.
  take(
    (column, target) =>
      plain(column.header) === plain(target.text) ||
      !unfilled().some((other) => other !== target && couldFill(column, other)),
  );

  const spare = free().filter(({ header, examples }) => examples.length > 0 && !isUnprinted(header));
  const [lone, ...rest] = spare;
  const sole = targets.length === 1 ? open[0] : undefined;
  if (sole && taken.size === 0 && lone && rest.length === 0 && couldFill(lone, sole))
    return { columns: { [lone.header]: sole.id } };

  const isInDoubt = (target: Target): boolean => {
    if (namedFor(target).length > 0) return true;
    return target.text === '' ? target.id === 'message' && free().length > 0 : spare.length > 0;
  };
  const doubtful = unfilled().find(isInDoubt);
  const columns = Object.fromEntries(taken);
  return doubtful
    ? {
        columns,
        question: questionAbout(doubtful, [...new Set([...namedFor(doubtful), ...spare, ...free()])]),
      }
    : { columns };
}

const kindOf = ({ header }: Column): string | undefined =>
  ['name', 'number'].find((role) => namesRole(header, role));

/** Going by the sample words: a name does not stand in for a number, nor a number for words. */
function couldFill(column: Column, { role, text }: Target): boolean {
  const kind = kindOf(column);
  if (kind === undefined || kind === role) return true;
  return kind === 'name' ? role !== 'number' && /\p{L}/u.test(text) : /^#?\d{1,3}$/.test(text);
}

/** A design may also name a column by its sample words, as in "TEAM". */
function isNamed({ header }: Column, { id, role, text }: Target): boolean {
  const heading = header.replace(/ \([A-Z]{1,2}\)$/, '');
  return (
    namesRole(heading, role) ||
    [id, role, text].some((name) => plain(name) !== '' && plain(name) === plain(heading))
  );
}

function questionAbout(target: Target, columns: Column[]): QuestionDraft {
  const sample = `“${target.text.replaceAll('\n', ' ')}”`;
  const isOrder = target.text === '';
  const options = columns.map(({ header, examples }) => ({
    value: header,
    label: header,
    description: examples.join(', '),
  }));
  return questionDraft.parse({
    field: fieldOf(target),
    content: isOrder
      ? `Which column holds each order's ${target.id.replaceAll('_', ' ')}?`
      : `Which column holds the words to print in place of ${sample}?`,
    options: [
      ...options,
      { value: KEEP, label: isOrder ? 'None of them' : `None: keep ${sample} on every one` },
    ],
  });
}
