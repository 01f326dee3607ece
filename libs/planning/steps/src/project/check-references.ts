import { z } from 'zod';
import { readText, saveText } from '#ai/language';
import { artifactId, artifactRef } from '#engine/contracts';
import { defineAction, done, type Action } from '#engine/runtime';
import { unknownReferences, withUnknownNoted } from '#planning/rules';
import { loadProject } from './open-project.js';

const input = z.object({ plan: artifactRef, files: artifactId, request: z.array(z.string()) });

const NAMED_IN_WARNING = 8;

/** Gives the plan back, with a last section on the paths and symbols that it seems to have invented. */
export const checkReferences: Action = defineAction(
  'check_references',
  input,
  async ({ plan, files, request }, context) => {
    const [text, project] = await Promise.all([readText(context, plan), loadProject(context, files)]);
    const unknown = project ? unknownReferences(text, request.join('\n'), project) : [];
    const names = unknown.map(({ name }) => name);
    const more = names.length > NAMED_IN_WARNING ? `, and ${names.length - NAMED_IN_WARNING} more` : '';
    const warnings = [
      names.length > 0 && {
        code: 'unknown_references',
        detail: `The plan names what is neither in the project nor marked as new: ${names.slice(0, NAMED_IN_WARNING).join(', ')}${more}.`,
      },
      project?.all_text === false && {
        code: 'references_unverified',
        detail: `Only a part of the project was sent, so the plan's ${project.complete ? '' : 'paths and '}symbols were not checked.`,
      },
    ];
    return done({
      unknown,
      warnings: warnings.filter(Boolean),
      document:
        unknown.length > 0
          ? await saveText(context, plan.name, plan.role, withUnknownNoted(text, unknown))
          : plan,
    });
  },
  ['unknown', 'warnings', 'document'],
);
