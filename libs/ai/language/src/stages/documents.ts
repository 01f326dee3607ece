import type { ArtifactRef } from '#engine/contracts';
import type { StepContext } from '#engine/runtime';
import { fence } from '../fence.js';

/** A text artifact, by its id or by a step's reference to it. */
export type Document = string | Pick<ArtifactRef, 'id'>;

export async function readText(context: StepContext, document: Document): Promise<string> {
  const { bytes } = await context.readArtifact(typeof document === 'string' ? document : document.id);
  return Buffer.from(bytes).toString();
}

export const readOptional = async (
  context: StepContext,
  document: Document | null,
): Promise<string | null> => (document === null ? null : readText(context, document));

export const saveText = (
  context: StepContext,
  name: string,
  role: string,
  text: string,
): Promise<ArtifactRef> =>
  context.saveArtifact({
    name,
    role,
    media_type: name.endsWith('.json') ? 'application/json' : 'text/markdown',
    bytes: Buffer.from(text),
  });

/** So that the last thing a model reads is its task, and not someone else's text. */
const CLOSING = 'That is all the material. Do not repeat it. Now write what your instructions ask for.';

/** Each text that there is, under its heading and marked as data. */
export const sections = (texts: Record<string, string | null | undefined>): string =>
  Object.entries(texts)
    .flatMap(([heading, text]) => (text?.trim() ? [`# ${heading}\n\n${fence(heading, text)}`] : []))
    .concat(CLOSING)
    .join('\n\n');
