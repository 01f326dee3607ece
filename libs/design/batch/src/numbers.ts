import type { Warning } from '#engine/contracts';
import type { Target } from './columns/targets.js';
import { rowsNamed } from './sheets/grid.js';

interface Row {
  row: number;
  texts: Record<string, string>;
}

const PLAIN_NUMBER = /^\d{1,3}$/;
/** A longer sheet is several teams, whose numbers are bound to repeat. */
const LARGEST_TEAM = 100;

export const isNumberWarning = ({ code }: Warning): boolean =>
  code === 'number_unusual' || code === 'number_repeated';

/** What looks wrong about a row's number, where the sample is a player's. 7 and 07 are two numbers, as 0 and 00 are. */
export function numberWarnings({ row, texts }: Row, team: Row[], targets: Target[]): Warning[] {
  return targets
    .filter(({ role, text }) => role === 'number' && PLAIN_NUMBER.test(text))
    .flatMap(({ id }) => {
      const number = texts[id];
      if (!number) return [];
      if (!PLAIN_NUMBER.test(number))
        return {
          code: 'number_unusual',
          detail: `“${number}” is not a plain number, and is printed as typed.`,
        };
      if (team.length > LARGEST_TEAM) return [];
      const others = team.filter((other) => other.row !== row && other.texts[id] === number);
      if (others.length === 0) return [];
      const named = rowsNamed(others.map((other) => other.row));
      return { code: 'number_repeated', detail: `The number ${number} is also in ${named}.` };
    });
}
