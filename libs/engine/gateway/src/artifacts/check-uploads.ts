import { CairnError, isArchiveType, WORKBOOK_TYPE } from '#engine/contracts';
import type { EventLog } from '#engine/event-log';
import type { Submission } from '../dialogue/dialogue.js';

const isText = (type: string): boolean =>
  !type.startsWith('image/') && type !== WORKBOOK_TYPE && !isArchiveType(type);

const FITS = {
  image: (type: string) => /^image\/(png|jpeg)$/.test(type),
  text: isText,
  'text or an archive': (type: string) => isText(type) || isArchiveType(type),
  table: (type: string) => type.startsWith('text/') || type === WORKBOOK_TYPE,
};

/** The ids of the uploads that a request names, once each is known to be the owner's and of the right kind. */
export async function checkUploads(
  { artifacts }: EventLog,
  owner: string,
  { uploads = [] }: Pick<Submission, 'uploads'>,
): Promise<string[]> {
  for (const { id, kind } of uploads) {
    const mediaType = await artifacts.mediaTypeOf(owner, id);
    if (!FITS[kind](mediaType))
      throw new CairnError('invalid_request', `The artifact ${id} is ${mediaType}, where ${kind} is needed.`);
  }
  return uploads.map(({ id }) => id);
}
