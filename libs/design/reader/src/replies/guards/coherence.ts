// Each part of a reading may be likely while the whole makes no sense. These rules look at the parts together.
import { singular } from '#design/brief';
import type { Catalog } from '#design/contracts';
import type { Clause } from '../clauses.js';
import { colorsNamed } from '../values.js';

const DRAWS = /^(?:swap|addart)$/;
/** A design has one of each of these, or one for each part. */
const SETS_ONE = /^(?:color|cloth|background|product|style|swap|bigger|smaller)$/;
const ASKS_NOTHING = /^(?:keep|vague|other)$/;
const TAKES_BACK =
  /\b(?:no,? wait|wait,? no|actually,? (?:no|(?:keep|leave) it)|(?:scratch|ignore|forget) that|never ?mind|nvm|jk|kidding|joking|on second thoughts?)\b/i;

const thingOf = (value: string): string => singular(value.toLowerCase().split(' ').at(-1) ?? '');
const partsOf = ({ targets }: Clause): string =>
  targets
    .filter((it) => !/^(?:it|them)$/i.test(it))
    .map((it) => it.toLowerCase().replace(/^the /, ''))
    .join();

/**
 * A reason often names what is then asked for, as in "he loves sharks, so make it a shark" and "she likes green, so
 * make the name green". The request is the later and the narrower of the two.
 */
export function withoutEchoes(clauses: Clause[], catalog: Catalog): Clause[] {
  const colorsOf = ({ values }: Clause): string => colorsNamed(values, catalog).join();
  const isEcho = (clause: Clause): boolean =>
    clause.action === 'color' &&
    partsOf(clause) === '' &&
    colorsOf(clause) !== '' &&
    clauses.some(
      (it) =>
        (it.action === 'cloth' || (it.action === 'color' && partsOf(it) !== '')) &&
        colorsOf(it) === colorsOf(clause),
    );
  // "He went by Jim, so use Jim instead of James" is one correction.
  const isReason = ({ action, values: [value], other }: Clause): boolean =>
    action === 'respell' &&
    other === undefined &&
    clauses.some(
      (it) =>
        it.action === action &&
        it.other !== undefined &&
        it.values[0]?.toLowerCase() === value?.toLowerCase(),
    );
  return clauses
    .filter((clause) => !isEcho(clause) && !isReason(clause))
    .map((clause) => {
      if (!DRAWS.test(clause.action)) return clause;
      const things = clause.values.map(thingOf);
      const isRepeatedLater = (value: string, at: number): boolean =>
        things.includes(thingOf(value), at + 1) && !clause.text.includes(`${value} and `);
      const pointsBack = (value: string, at: number): boolean => at > 0 && /^(?:one|that)$/i.test(value);
      return {
        ...clause,
        values: clause.values.filter((it, at) => !isRepeatedLater(it, at) && !pointsBack(it, at)),
      };
    });
}

/** Whether some things are one list, and not a choice, nor picked from here and there in a story. */
function isOneList(values: string[], text: string): boolean {
  if (values.some((it) => / or /i.test(it))) return false;
  const [first = '', last = ''] = [values[0], values.at(-1)];
  const between = values
    .slice(1, -1)
    .reduce(
      (rest, it) => rest.replace(it, ''),
      text.slice(text.indexOf(first) + first.length, text.lastIndexOf(last)),
    );
  return values.length < 2 || /^(?:[\s,&+]|and|plus|with|also|maybe|some|an?|the)*$/i.test(between);
}

function areRivals(one: Clause, other: Clause): boolean {
  if (one.action === 'addart' && other.action === 'addart')
    return (
      one.values.some((it) => other.values.map(thingOf).includes(thingOf(it))) &&
      (one.way === undefined || other.way === undefined)
    );
  if (!SETS_ONE.test(one.action) || partsOf(one) !== partsOf(other) || one.other !== other.other)
    return false;
  if (/^(?:bigger smaller|smaller bigger)$/.test(`${one.action} ${other.action}`)) return partsOf(one) !== '';
  const [own, others] = [one, other].map(({ values }) => [...new Set(values.map(thingOf))].join());
  return one.action === other.action && own !== '' && others !== '' && own !== others;
}

/** A question, if the clauses cannot all be meant as they were read. `unread` are the stretches that no clause took. */
export function incoherence(
  message: string,
  clauses: Clause[],
  unread: string[],
  catalog: Catalog,
): string | undefined {
  const asked = clauses.filter(({ action }) => !ASKS_NOTHING.test(action));
  const [first] = asked;
  const firstWord = first && ([...first.slots.keys()][0] ?? first.loose[0]);
  if (firstWord && TAKES_BACK.test(message.slice(firstWord.end).replace(/["“][^"”]*["”]/g, '')))
    return 'I have changed nothing yet. What would you like in the end?';

  const scattered = asked.find((it) => DRAWS.test(it.action) && !isOneList(it.values, it.text));
  if (scattered) return `I am not sure what to draw for “${scattered.text}”. Which one would you like?`;

  // In "keep Austin but no year", the two parts are not to be treated alike.
  const mixed = asked.find((it) => it.action === 'remove' && !isOneList(it.targets, it.text));
  if (mixed) return `I am not sure what to take out in “${mixed.text}”. Which part should go?`;

  for (const [at, one] of asked.entries()) {
    const rival = asked.slice(at + 1).find((other) => areRivals(one, other))?.text;
    // A colour for everything leaves no room for another that was passed over.
    const isForAll = one.action === 'color' && partsOf(one) === '' && one.other === undefined;
    const own = colorsNamed(one.values, catalog);
    const stray = isForAll
      ? unread.find((it) => colorsNamed([it], catalog).some((color) => !own.includes(color)))
      : undefined;
    if (rival ?? stray) return `I read both “${one.text}” and “${rival ?? stray}”. Which one should I do?`;
  }
  return undefined;
}
