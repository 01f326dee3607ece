import { crc32 } from 'node:zlib';

export const PRINT_DPI = 300;
const SIGNATURE_BYTES = 8;
/** Its length, its type and its checksum. */
const CHUNK_FRAME_BYTES = 12;

/** Marks a PNG as 300 dpi by replacing its `pHYs` chunk. Encoding a poster again would take seconds. */
export function atPrintDensity(png: Uint8Array): Buffer {
  const file = Buffer.from(png.buffer, png.byteOffset, png.length);
  const parts = [file.subarray(0, SIGNATURE_BYTES)];
  for (let at = SIGNATURE_BYTES; at < file.length;) {
    const end = at + CHUNK_FRAME_BYTES + file.readUInt32BE(at);
    const type = file.toString('latin1', at + 4, at + 8);
    // EXIF data can state a density of its own.
    if (type !== 'pHYs' && type !== 'eXIf') parts.push(file.subarray(at, end));
    if (type === 'IHDR') parts.push(densityChunk());
    at = end;
  }
  return Buffer.concat(parts);
}

function densityChunk(): Buffer {
  const pixelsPerMetre = Math.round(PRINT_DPI / 0.0254);
  const chunk = Buffer.alloc(CHUNK_FRAME_BYTES + 9);
  chunk.writeUInt32BE(9, 0);
  chunk.write('pHYs', 4, 'latin1');
  chunk.writeUInt32BE(pixelsPerMetre, 8);
  chunk.writeUInt32BE(pixelsPerMetre, 12);
  chunk.writeUInt8(1, 16); // The unit is the metre.
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return chunk;
}
