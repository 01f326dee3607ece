// One row's print files as one artifact: a line of JSON that lists them, and then their bytes.
import { z } from 'zod';
import type { PrintFile } from '#design/print';
import { warning, type Warning } from '#engine/contracts';

const listing = z.object({
  version: z.literal(1),
  files: z.array(z.object({ name: z.string(), role: z.string(), size: z.int() })),
  warnings: z.array(warning),
});

export function packBundle(files: PrintFile[], warnings: Warning[]): Uint8Array {
  const listed = files.map(({ name, role, bytes }) => ({ name, role, size: bytes.length }));
  const line = `${JSON.stringify(listing.parse({ version: 1, files: listed, warnings }))}\n`;
  return Buffer.concat([Buffer.from(line), ...files.map(({ bytes }) => bytes)]);
}

export function unpackBundle(bundle: Uint8Array): {
  files: Pick<PrintFile, 'name' | 'role' | 'bytes'>[];
  warnings: Warning[];
} {
  let at = bundle.indexOf('\n'.charCodeAt(0)) + 1;
  const { files, warnings } = listing.parse(JSON.parse(new TextDecoder().decode(bundle.subarray(0, at))));
  return {
    files: files.map(({ size, ...file }) => ({ ...file, bytes: bundle.subarray(at, (at += size)) })),
    warnings,
  };
}
