import { z } from 'zod';
import { readOptional, saveText } from '#ai/language';
import { artifactId, isArchiveType, type StepOutcome } from '#engine/contracts';
import { decodeText, done, type StepContext } from '#engine/runtime';
import {
  formatSnapshot,
  isPlainText,
  openArchive,
  project as projectSchema,
  projectIn,
  readProject,
  snapshotOf,
  type Project,
} from '#planning/rules';

export const openInput = z.object({
  /** A snapshot, an archive of the project, or one of each. */
  uploads: z.array(artifactId.nullable()),
  request: z.string(),
});

function textOf(bytes: Uint8Array): string | null {
  const text = decodeText(bytes);
  return isPlainText(text) ? text : null;
}

/** Gives the `snapshot` that goes into prompts, and the `files` that stages look things up in. It calls nobody. */
export async function openProject(
  { uploads, request }: z.infer<typeof openInput>,
  context: StepContext,
): Promise<StepOutcome> {
  const given = await Promise.all(
    uploads.filter((id) => id !== null).map(async (id) => ({ id, ...(await context.readArtifact(id)) })),
  );
  const archive = given.find(({ media_type: type }) => isArchiveType(type));
  const text = given.find(({ media_type: type }) => !isArchiveType(type));
  const project = archive
    ? projectSchema.parse(await readProject(await openArchive(archive.bytes, textOf), request))
    : projectIn(Buffer.from(text?.bytes ?? []).toString());
  const save = async (name: string, content: string): Promise<string> =>
    (await saveText(context, name, 'project', content)).id;
  return done({
    snapshot: text?.id ?? (project && (await save('project.md', formatSnapshot(snapshotOf(project))))),
    files: project && (await save('project.json', JSON.stringify(project))),
  });
}

export async function loadProject(context: StepContext, files: string | null): Promise<Project | null> {
  const json = await readOptional(context, files);
  return json === null ? null : projectSchema.parse(JSON.parse(json));
}
