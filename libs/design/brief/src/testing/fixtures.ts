import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { catalog as catalogSchema, type Brief } from '#design/contracts';
import type { Fields } from '#engine/contracts';
import { understand } from '../briefs/understand.js';

export const catalog = catalogSchema.parse(
  parse(readFileSync(new URL('../../../../../config/catalog.yaml', import.meta.url), 'utf8')),
);

export const request = (message: string, context: Fields = {}) => understand(message, context, catalog);

/** The subjects in short: "2 red fox, hat worn_by fox". */
export function cast({ requirements: { subjects } }: Brief) {
  return subjects
    .map(({ count, color, name, position }) =>
      [
        count > 1 && count,
        color && `${color}:`,
        name,
        position && `${position.relation} ${subjects[position.of]!.name}`,
      ]
        .filter(Boolean)
        .join(' '),
    )
    .join(', ');
}
