import type { Generation } from '#design/contracts';
import { met, missed, type Observation } from '../score.js';
import { mentions, quoted, stems } from '../words.js';
import type { Inspector } from './inspector.js';

/** The subjects that the composer has no drawing for. Empty when only a vision model could tell. */
export function undrawnSubjects({ design, drawn_subjects }: Generation): string[] {
  if (drawn_subjects === null) return [];
  const drawn = new Set(drawn_subjects.map((name) => stems(name).join(' ')));
  return design.subjects.map(({ name }) => name).filter((name) => !drawn.has(stems(name).join(' ')));
}

/** Compares the composer's own account of what it drew with what was asked for. */
export const drawnSubjects: Inspector = {
  name: 'rules',
  inspect({ generation }) {
    const { design, drawn_subjects } = generation;
    if (drawn_subjects === null) {
      return [
        ...(design.subjects.length > 0 ? [{ unverified: 'subject' }] : []),
        ...(design.exclusions.length > 0 ? [{ unverified: 'exclusions' }] : []),
      ];
    }
    const seen: Observation[] =
      design.subjects.length > 0 ? [met('fidelity')] : [{ inapplicable: 'fidelity' }];
    const undrawn = undrawnSubjects(generation);
    if (undrawn.length > 0)
      seen.push(missed('fidelity', 'subject_missing', `The picture does not show ${quoted(undrawn)}.`));

    const unasked = drawn_subjects.filter(
      (name) => !design.subjects.some((subject) => subject.name === name),
    );
    const unwanted = design.exclusions.filter((item) =>
      unasked.some((name) => mentions(new Set(stems(name)), item)),
    );
    if (unwanted.length > 0)
      seen.push(
        missed(
          'fidelity',
          'exclusion_shown',
          `The picture shows ${quoted(unwanted)}, which was to be left out.`,
        ),
      );
    return seen;
  },
};
