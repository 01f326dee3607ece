import { generation } from '#design/contracts';
import type { JobView } from '#engine/contracts';
import { commandName } from '../terminal/output.js';

const summarised = generation.pick({ document: true, alternatives: true, credits: true });

/** A few lines on a presented design. None for any other result. */
export function designSummary({ job_id, result }: JobView): string[] {
  const made = summarised.safeParse(result?.generation).data;
  if (!made?.document) return [];
  const { layout, inks, garment_color: cloth } = made.document;
  const others = made.alternatives.map(({ layout }, index) => `${index} ${layout}`).join(', ');
  const choose = `${commandName()} edit ${job_id} '{"op": "choose", "alternative": 0}'`;
  return [
    `Layout: ${layout}. Inks: ${inks?.join(' ') ?? 'full colour'}${cloth ? `, on ${cloth}` : ''}.`,
    ...(others ? [`Alternatives: ${others}. Take one with: ${choose}`] : []),
    ...made.credits.map((credit) => `Credit to show with the goods: ${credit}`),
  ];
}
