import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { CairnError, messageOf } from '#engine/contracts';
import type { OwnArt } from '../catalog/catalog.js';
import { plainName } from '../catalog/match.js';
import { artOfPicture } from './picture.js';

const PICTURE = /\.(svg|png|jpe?g|webp|gif|pdf|ai|eps)$/i;

/** The operator's pictures, each under the name of its file. */
export async function readArtFiles(folder: string): Promise<Map<string, OwnArt>> {
  const art = new Map<string, OwnArt>();
  const files = existsSync(folder) ? await readdir(folder) : [];
  for (const file of files.filter((name) => PICTURE.test(name) && !name.startsWith('.')).sort()) {
    const path = join(folder, file);
    const name = plainName(parse(file).name);
    try {
      if (!/\.(svg|png)$/i.test(file)) throw new Error('Save it as SVG or PNG.');
      if (name === '') throw new Error('Its name has no letters or digits to find it by.');
      if (art.has(name)) throw new Error(`Another file is already named "${name}".`);
      art.set(name, await artOfPicture(await readFile(path)));
    } catch (cause) {
      throw new CairnError('invalid_art', `The art file ${path} cannot be used. ${messageOf(cause)}`, {
        cause,
      });
    }
  }
  return art;
}
