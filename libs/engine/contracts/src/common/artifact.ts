import { z } from 'zod';
import { CairnError } from './errors.js';
import { isFields, type Fields } from './json.js';

export const artifactId = z.string().regex(/^[0-9a-f]{32}$/, 'Expected an artifact id (32 hex digits)');

/** An uploaded text: more than a model's context holds, and as much as the safety rules can read at once. */
export const MAX_TEXT_BYTES = 500_000;

export const textTooLarge = (code: string, name: string, size: number): CairnError =>
  new CairnError(
    code,
    `${name} is ${size} bytes; the limit for an uploaded text is ${MAX_TEXT_BYTES}. Shorten it.`,
  );

/** An uploaded spreadsheet, which no model reads whole. */
export const MAX_TABLE_BYTES = 5_000_000;
export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
/** A table that did not come as Unicode. It is stored as UTF-8, and its reader should say what was assumed. */
export const ASSUMED_ENCODING_TYPE = 'text/plain; decoded-from=windows-1252';

export const ARCHIVE_TYPES = { zip: 'application/zip', tgz: 'application/gzip', tar: 'application/x-tar' };
export const isArchiveType = (mediaType: string): boolean => Object.values(ARCHIVE_TYPES).includes(mediaType);

/** The kind of archive that these bytes begin. */
export function archiveKindOf(bytes: Uint8Array): keyof typeof ARCHIVE_TYPES | undefined {
  const has = (mark: string, at = 0): boolean =>
    String.fromCharCode(...bytes.subarray(at, at + mark.length)) === mark;
  if (has('PK\x03\x04') || has('PK\x05\x06')) return 'zip';
  if (has('\x1f\x8b')) return 'tgz';
  return has('ustar\0', 257) || has('ustar  \0', 257) ? 'tar' : undefined;
}

/** What events hold in place of bytes. The link is made when it is read. */
export const artifactRef = z.object({
  id: artifactId,
  name: z.string(),
  /** What a download of it is called, where that says more than `name`. */
  download_name: z.string().optional(),
  /** What the file is for: `preview`, `vector`, `print`, `reference` … */
  role: z.string(),
  media_type: z.string(),
  width: z.int().optional(),
  height: z.int().optional(),
});
export type ArtifactRef = z.infer<typeof artifactRef>;

/** A result may list `alternatives` or `rows`, each with a `preview`. Those need links as its own artifacts do. */
export function mapPreviews(result: Fields, map: (preview: ArtifactRef) => ArtifactRef): Fields {
  const linked = (item: unknown): unknown => {
    const preview = isFields(item) ? artifactRef.safeParse(item.preview).data : undefined;
    return preview && isFields(item) ? { ...item, preview: map(preview) } : item;
  };
  return Object.fromEntries(
    ['alternatives', 'rows'].flatMap((field) => {
      const list = result[field];
      return Array.isArray(list) ? [[field, list.map(linked)]] : [];
    }),
  );
}
