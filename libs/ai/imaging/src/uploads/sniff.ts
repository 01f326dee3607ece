import { readSvgText } from './svg/svg-text.js';

export const ACCEPTED_FORMATS = ['JPEG', 'PNG', 'WebP', 'AVIF', 'HEIC', 'GIF', 'SVG'] as const;
export type ImageFormat = (typeof ACCEPTED_FORMATS)[number] | 'TIFF' | 'BMP' | 'PSD' | 'JPEG XL';

/** Comments and a DOCTYPE may stand before an SVG's first element. */
const LONGEST_PROLOG = 256 * 1024;

const signatures: [ImageFormat, RegExp][] = [
  ['JPEG', /^ffd8ff/],
  ['PNG', /^89504e47/],
  ['GIF', /^474946383[79]61/],
  ['WebP', /^52494646.{8}57454250/],
  ['TIFF', /^(49492a00|4d4d002a)/],
  ['BMP', /^424d.{8}00000000/],
  ['PSD', /^3842505300/],
  ['JPEG XL', /^(ff0a|0000000c4a584c20)/],
];

/** The format by the file's first bytes. Names and declared types are often wrong. */
export function sniffFormat(bytes: Uint8Array): ImageFormat | undefined {
  const head = Buffer.from(bytes.subarray(0, 2048));
  const hex = head.toString('hex', 0, 16);
  const signed = signatures.find(([, signature]) => signature.test(hex));
  if (signed) return signed[0];

  if (/^0000....66747970/.test(hex)) {
    // An `ftyp` box. AVIF and HEIC share this container, and may share its main brand, so all brands are read.
    const brands = head.toString('latin1', 8, head.readUInt32BE(0));
    if (/avi[fs]/.test(brands)) return 'AVIF';
    return /hei[cxms]|hev[cx]|m[is]f1/.test(brands) ? 'HEIC' : undefined;
  }
  return readSvgText(bytes.subarray(0, LONGEST_PROLOG)) && 'SVG';
}

/** True for any picture, also one in a format that `normaliseUpload` refuses by name. */
export function looksLikeImage(bytes: Uint8Array): boolean {
  return sniffFormat(bytes) !== undefined;
}
