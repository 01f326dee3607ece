import { isUtf8 } from 'node:buffer';
import { parse } from 'node:path';
import { looksLikeImage, normaliseUpload } from '#ai/imaging';
import {
  ARCHIVE_TYPES,
  archiveKindOf,
  ASSUMED_ENCODING_TYPE,
  CairnError,
  cleanText,
  MAX_TABLE_BYTES,
  MAX_TEXT_BYTES,
  textTooLarge,
  WORKBOOK_TYPE,
} from '#engine/contracts';
import { decodeText, type ArtifactContent } from '#engine/runtime';
import type { Spooled } from './spool.js';

export interface Upload {
  read: Spooled;
  filename?: string | undefined;
  mediaType?: string | undefined;
}

/** A picture is made upright and plain; a text is made UTF-8; a workbook or an archive is kept. The bytes decide which it is. */
export async function prepareUpload({
  read,
  filename = '',
  mediaType = '',
}: Upload): Promise<ArtifactContent> {
  const bytes = await read();
  const { name, base } = parse(cleanText(filename).replaceAll('\\', '/'));
  const meantAsPicture =
    mediaType.startsWith('image/') || /\.(png|jpe?g|webp|gif|avif|hei[cf]|svg|tiff?|bmp)$/i.test(base);
  if (looksLikeWorkbook(bytes)) return table(base || 'upload.xlsx', WORKBOOK_TYPE, bytes);
  if (!looksLikeImage(bytes) && !meantAsPicture && looksLikeText(bytes)) {
    if (/\.[ct]sv$/i.test(base) || /^text\/(csv|tab-separated-values)/.test(mediaType)) {
      const type = isUtf16(bytes) || isUtf8(bytes) ? 'text/plain' : ASSUMED_ENCODING_TYPE;
      return table(base || 'upload.csv', type, Buffer.from(decodeText(bytes)));
    }
    // UTF-16 with Windows line ends may shrink to a quarter. Anything longer is not worth decoding.
    const text = bytes.length > 4 * MAX_TEXT_BYTES ? bytes : Buffer.from(decodeText(bytes));
    if (text.length > MAX_TEXT_BYTES) throw textTooLarge('upload_too_large', 'The text', text.length);
    return { name: base.slice(-200) || 'upload.txt', role: 'upload', media_type: 'text/plain', bytes: text };
  }
  if (/\.(xls[xbm]?|ods|numbers)$/i.test(base))
    throw new CairnError(
      'upload_unsupported',
      `${base} cannot be read as a spreadsheet. Save it as XLSX without a password, or as CSV.`,
    );
  if (!looksLikeImage(bytes) && !meantAsPicture && bytes.length > 0) return archive(base, bytes);
  const picture = await normaliseUpload(bytes);
  const extension = picture.media_type === 'image/png' ? 'png' : 'jpg';
  return { name: `${name.slice(0, 200) || 'upload'}.${extension}`, role: 'reference', ...picture };
}

const ACCEPTED =
  'Send plain text or Markdown, a picture (JPEG, PNG, WebP, AVIF, HEIC, GIF or SVG), ' +
  'a spreadsheet (CSV or XLSX), or a project as an archive (zip, tar or tgz).';

/** It is unpacked by the step that reads it. An office document is a ZIP file too, but nobody means it as one. */
function archive(name: string, bytes: Uint8Array): ArtifactContent {
  const kind = /\.(docx|pptx|od[tp]|pages|epub)$/i.test(name) ? undefined : archiveKindOf(bytes);
  if (kind)
    return {
      name: name.slice(-200) || `upload.${kind}`,
      role: 'upload',
      media_type: ARCHIVE_TYPES[kind],
      bytes,
    };
  const what = isPdf(bytes) ? 'a PDF, which Cairn cannot read' : 'not of a kind that Cairn reads';
  throw new CairnError('upload_unsupported', `${name.slice(-200) || 'The file'} is ${what}. ${ACCEPTED}`);
}

function table(name: string, media_type: string, bytes: Uint8Array): ArtifactContent {
  if (bytes.length <= MAX_TABLE_BYTES) return { name: name.slice(-200), role: 'upload', media_type, bytes };
  throw new CairnError(
    'upload_too_large',
    `The spreadsheet is ${bytes.length} bytes; the limit is ${MAX_TABLE_BYTES}. Split it, or remove the columns that are not needed.`,
  );
}

/** A ZIP file lists its entries' names in the clear. */
function looksLikeWorkbook(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return file.toString('latin1', 0, 4) === 'PK\x03\x04' && file.includes('xl/workbook.xml');
}

const isPdf = (bytes: Uint8Array): boolean =>
  Buffer.from(bytes.subarray(0, 5)).toString('latin1') === '%PDF-';
const isUtf16 = ([a, b]: Uint8Array): boolean => (a === 0xff && b === 0xfe) || (a === 0xfe && b === 0xff);

function looksLikeText(bytes: Uint8Array): boolean {
  const start = bytes.subarray(0, 4096);
  return (
    bytes.length > 0 &&
    !isPdf(bytes) &&
    (isUtf16(bytes) || start.every((byte) => byte >= 0x20 || (byte >= 9 && byte <= 13) || byte === 27))
  );
}
