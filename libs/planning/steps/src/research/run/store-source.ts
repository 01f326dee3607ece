import { z } from 'zod';
import { passesSafety } from '#ai/language';
import { readPage } from '#ai/providers';
import type { ArtifactRef, StepOutcome } from '#engine/contracts';
import { done, type Settings, type StepContext } from '#engine/runtime';
import { candidate, storedSource } from '#planning/rules';

export const storeInput = z.object({ candidate });

const PAGE_TIMEOUT_MS = 20_000;
const MAX_PAGE_CHARACTERS = 100_000;
const stored = z.object({ source: storedSource.nullable() });

/** Keeps a source's text, which is what its quotations are held to. One that is empty or not safe gives null. */
export async function storeSource(
  { candidate: found }: z.infer<typeof storeInput>,
  context: StepContext,
  settings: Settings,
): Promise<StepOutcome> {
  const save = (bytes: Uint8Array): Promise<ArtifactRef> =>
    context.saveArtifact({ name: 'source.txt', role: 'source', media_type: 'text/plain', bytes });
  if ('upload' in found) {
    const { name, bytes } = await context.readArtifact(found.upload);
    return done({ source: { title: name, url: null, document: await save(bytes), unread: null } });
  }

  const { url, content } = found;
  const title = found.title.trim() || url;
  const privateHosts = settings.env.CAIRN_RESEARCH_PRIVATE_HOSTS?.toLowerCase().split(/[\s,]+/) ?? [];
  const intent = {
    name: 'page',
    provider: 'web',
    model: 'page',
    reserved_usd: 0,
    on_unknown: 'retry',
  } as const;
  const result = await context.call(intent, stored, async () => {
    const page = await readPage(
      url,
      privateHosts,
      AbortSignal.any([context.signal, AbortSignal.timeout(PAGE_TIMEOUT_MS)]),
    );
    context.signal.throwIfAborted();
    const text = ('text' in page ? page.text : content).slice(0, MAX_PAGE_CHARACTERS).toWellFormed().trim();
    const isUsable = text !== '' && (await passesSafety({ texts: [title, text], purpose: 'text' }, context));
    const unread = 'unread' in page ? page.unread : null;
    const source = isUsable ? { title, url, document: await save(Buffer.from(text)), unread } : null;
    return { kind: 'done', output: { source }, cost_usd: 0 };
  });
  return result.kind === 'done' ? done(result.output) : result;
}
