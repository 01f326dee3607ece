import { passesSafety } from '#ai/language';
import type { StepContext } from '#engine/runtime';
import { citedIn, readFile, type Project } from '#planning/rules';

export const WITHHELD = '[This did not pass the safety check, so it is not shown.]';

const MAX_CITED_FILES = 8;
const CITED_CHARACTERS = 40_000;
const LINES_BEFORE = 20;

/** The job's first gate reads only the snapshot, so the rest of a project is checked as it comes to be shown. */
export async function ifSafe(text: string, context: StepContext): Promise<string> {
  const whole = text.toWellFormed();
  return (await passesSafety({ texts: [whole], purpose: 'text' }, context)) ? whole : WITHHELD;
}

/** The files that a proposal names, by heading, for whoever has to judge it. */
export async function citedFiles(
  proposal: string,
  project: Project | null,
  context: StepContext,
): Promise<Record<string, string>> {
  if (!project) return {};
  const cited = citedIn(proposal, project).slice(0, MAX_CITED_FILES);
  const room = CITED_CHARACTERS / Math.max(cited.length, 3);
  const shown: Record<string, string> = {};
  for (const { path, line } of cited) {
    const opening = readFile(project, path, 1, room);
    const showsLine = line <= LINES_BEFORE || opening.includes(`\n${line}: `);
    const text = showsLine ? opening : readFile(project, path, line - LINES_BEFORE, room);
    shown[`Cited file ${path}`] = await ifSafe(text, context);
  }
  return shown;
}
