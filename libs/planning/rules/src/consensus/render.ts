import { numbered } from '../text.js';

const PLACEHOLDERS = ['FEATURE_DESCRIPTION', 'COMBINED_REPORT'] as const;
const PLACEHOLDER = new RegExp(`\\{\\{\\s*(${PLACEHOLDERS.join('|')})\\s*\\}\\}`, 'g');

export interface StageParts {
  base: string;
  guideline: string | null;
  request: string;
  previous: string | null;
}

export function stagePrompt({ base, guideline, request, previous }: StageParts): string {
  return [
    base,
    guideline,
    `# Feature Request\n\n${request}`,
    previous === null ? null : `# Previous Stage Output\n\n${previous}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** In one pass over the template, so that a placeholder in what is filled in stays text. */
export function consensusPrompt(
  template: string,
  request: string,
  reports: readonly { title: string; text: string }[],
): string {
  const report = reports.map(({ title, text }) => `## ${title}\n\n${text}`).join('\n\n');
  return template.replace(PLACEHOLDER, (_, name) => (name === 'COMBINED_REPORT' ? report : request));
}

/** A template without one of them would have the last stage work blind. */
export function missingPlaceholders(template: string): string[] {
  const found = [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);
  return PLACEHOLDERS.filter((name) => !found.includes(name)).map((name) => `{{${name}}}`);
}

/** The request as a refinement sees it: with the plan so far, and what is to change. */
export function refinedRequest(request: string, plan: string | null, edits: readonly string[]): string {
  if (edits.length === 0) return request;
  const current = plan === null ? [] : [`## The plan so far\n\n${plan}`];
  return [request, ...current, `## Refinements, the newest last\n\n${numbered(edits)}`].join('\n\n');
}

/** `YYYYMMDD-HHMMSS`, in UTC. */
export const timestampPrefix = (at: Date): string =>
  at.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
