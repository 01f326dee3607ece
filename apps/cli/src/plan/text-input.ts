import { CairnError } from '#engine/contracts';
import { isPlainText } from '#planning/rules';
import { readInputFile } from '../jobs/files.js';

/** Far more than any request may hold, so that an endless pipe is refused and not swallowed. */
const MAX_PIPED_BYTES = 4 * 1024 * 1024;

/** Null for what is not plain text: a word processor's file, a PDF, a picture. */
export async function textOf(bytes: Uint8Array): Promise<string | null> {
  const text = (await import('#engine/runtime')).decodeText(bytes);
  return isPlainText(text) ? text : null;
}

async function requireText(bytes: Uint8Array, source: string): Promise<string> {
  const text = await textOf(bytes);
  if (text !== null) return text;
  throw new CairnError('file_unreadable', `${source} is not plain text. Save it as text or Markdown.`);
}

export const readTextFile = async (path: string): Promise<string> =>
  requireText(await readInputFile(path), path);

async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((bytes += chunk.length) > MAX_PIPED_BYTES)
      throw new CairnError(
        'file_unreadable',
        'Standard input is over 4 MB. A request may have 200,000 characters.',
      );
  }
  return requireText(Buffer.concat(chunks), 'Standard input');
}

/** The request from the arguments, a file or a pipe. Empty when there is none. */
export async function readRequest(words: string[], file: string | undefined): Promise<string> {
  const typed = words.join(' ');
  if (file !== undefined && typed !== '')
    throw new CairnError('invalid_request', 'Give the request as an argument or with --file, not both.');
  if (file === '-' || typed === '-') return (await readStandardInput()).trim();
  if (file !== undefined) return (await readTextFile(file)).trim();
  return typed !== '' || process.stdin.isTTY ? typed : (await readStandardInput()).trim();
}
