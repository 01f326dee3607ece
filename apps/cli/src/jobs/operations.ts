import type { CairnClient } from '#client';
import { CairnError, isFields, messageOf, type Fields } from '#engine/contracts';
import { readInputFile, uploadFile } from './files.js';

/** Operations as typed or saved, with each picture that they name by its file uploaded. */
export async function readOperations(client: CairnClient, given: readonly string[]): Promise<Fields[]> {
  // The runtime takes a second to load, which every other command would pay too.
  const { decodeText } = await import('#engine/runtime');
  const operations: Fields[] = [];
  for (const argument of given) {
    const text = /^\s*[[{]/.test(argument) ? argument : decodeText(await readInputFile(argument));
    for (const { file, ...operation } of objectsIn(text, argument))
      operations.push(
        typeof file === 'string' ? { ...operation, artifact: await uploadFile(client, file) } : operation,
      );
  }
  return operations;
}

function objectsIn(text: string, source: string): Fields[] {
  try {
    const items = [JSON.parse(text) as unknown].flat();
    if (items.every(isFields)) return items;
    throw new Error('expected an object or a list of objects');
  } catch (error) {
    throw new CairnError(
      'invalid_operation',
      `${source.slice(0, 80)} is not an operation in JSON: ${messageOf(error)}.`,
    );
  }
}
