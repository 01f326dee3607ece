import { listSection, oneLine, shortened } from '../../text.js';
import type { ResearchPlan } from '../plan.js';
import { citationsIn, type Fault } from './citations.js';
import type { SourceNotes } from './notes.js';
import type { Source } from './sources.js';

/** A stranger's words, which must not turn into markup. */
const literal = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|]/g, '\\$&');

/** What stands for a report when no model writes one. Its quotations were checked as they were noted. */
export function digestOf({ goal }: ResearchPlan, sources: Source[], read: SourceNotes[]): string {
  const sections = sources.flatMap(({ n, title }) => {
    const notes = read.find((it) => it.n === n)?.notes ?? [];
    const lines = notes.map(({ quote }) => `- “${literal(quote)}” [${n}]`);
    return lines.length > 0 ? [`## ${literal(title)}`, lines.join('\n')] : [];
  });
  return [
    `# ${literal(shortened(goal, 200))}`,
    sections.length > 0
      ? 'These are the passages that bear most on the goal. No language model has weighed them or drawn conclusions.'
      : 'Nothing in the sources bears on the goal.',
    ...sections,
  ].join('\n\n');
}

const REMOVED: Record<Fault['kind'], string> = {
  quotation: 'A quotation that no source has',
  citation: 'A citation of a source that does not exist',
  link: 'A link that leads to no source',
};

export function renderReport(body: string, faults: Fault[], sources: Source[], read: SourceNotes[]): string {
  const cited = new Set(citationsIn(body));
  const entryOf = ({ n, title, url, document, unread }: Source): string =>
    [
      `[${n}] ${literal(title)},`,
      url === null ? 'uploaded.' : `<${url}>.`,
      `Stored as [${document.name}](${document.name}).`,
      unread === null ? '' : `Only the search engine's excerpt was read (${literal(unread)}).`,
      read.find((it) => it.n === n)?.whole === false
        ? 'Only its passages closest to the goal were read.'
        : '',
    ].join(' ');
  // The false words themselves stay out, so that nobody finds them in the report and quotes them on.
  const removed = Object.entries(REMOVED).flatMap(([kind, what]) => {
    const count = faults.filter((fault) => fault.kind === kind).length;
    return count > 0
      ? `${what}${count > 1 ? ` (${count} times)` : ''}. Do not rely on the statement around it.`
      : [];
  });
  const parts = [
    body,
    ...listSection('Removed from the draft', removed),
    ...listSection('Sources', sources.filter(({ n }) => cited.has(n)).map(entryOf)),
    ...listSection('Read, but not cited', sources.filter(({ n }) => !cited.has(n)).map(entryOf)),
  ];
  return `${parts.join('\n\n')}\n`;
}
