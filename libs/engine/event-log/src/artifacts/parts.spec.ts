import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { joinParts, PARTS_TYPE, saveInParts } from './parts.js';
import type { ArtifactContent } from './store.js';

const FILE = { name: 'all.zip', role: 'archive', media_type: 'application/zip' };

async function stored(...chunks: string[]) {
  const saved: ArtifactContent[] = [];
  const save = ({ bytes, ...content }: ArtifactContent) =>
    Promise.resolve({ ...content, id: String(saved.push({ ...content, bytes }) - 1) });
  const ref = await saveInParts(FILE, Readable.from(chunks.map((chunk) => Buffer.from(chunk))), save, 4);
  const open = (id: string) => {
    const { bytes, ...content } = saved[Number(id)]!;
    const slice = (start: number, length: number) => Promise.resolve(bytes.subarray(start, start + length));
    return Promise.resolve({ ...content, id, size: bytes.length, slice });
  };
  return { ref, saved, open };
}

it('stores what fits in one part as an ordinary artifact', async () => {
  const { saved } = await stored('ab', 'cd');
  expect(saved).toEqual([{ ...FILE, bytes: Buffer.from('abcd') }]);
});

it.each(['abcdefghijk', 'abcdefghijkl'])('gives back every range of %s', async (text) => {
  const { ref, saved, open } = await stored(text.slice(0, 1), text.slice(1, 10), '', text.slice(10));
  expect(ref).toEqual({ ...FILE, id: '3' });
  expect(saved[3]?.media_type).toBe(PARTS_TYPE);
  const whole = joinParts(ref.id, saved[3]!, open);
  expect(whole).toMatchObject({ name: 'all.zip', media_type: 'application/zip', size: text.length });
  for (let start = 0; start < text.length; start += 1)
    for (let end = start + 1; end <= text.length; end += 1)
      expect(Buffer.from(await whole.slice(start, end - start)).toString()).toBe(text.slice(start, end));
});
