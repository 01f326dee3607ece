// One of the processes that render a batch's files with nothing around them: no safety check, no log and no archive.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ANY_PRINTER, batchDesign } from '#design/contracts';
import { fillDesign } from '#design/document';
import { contactSheet, printerFiles, Printout, TILES_PER_SHEET } from '#design/print';
import { previewPng, resolve } from '#design/render';
import { studioFor } from '#design/steps/studio';
import { rosterOf } from './roster.js';

export interface Share {
  generation: unknown;
  heights: Record<string, number>;
  rows: number;
  /** It takes the rows from `from` up to `to`. */
  from: number;
  to: number;
  dir: string;
}

const studio = await studioFor({ configDir: undefined });
const { fonts, catalog } = studio;
const noPicture = () => Promise.reject(new Error('The jersey has no picture.'));

async function render({ generation, heights, rows, from, to, dir }: Share) {
  const { document: design } = batchDesign.parse(generation);
  const tiles = [];
  let files = 0;
  for (const [at, texts] of rosterOf(rows).slice(from, to).entries()) {
    const sides = await resolve(fillDesign(design, texts, heights, fonts).document, studio, noPicture);
    const subject = `${texts.name} ${texts.number}`;
    const order = {
      jobId: 'bare',
      orderNumber: undefined,
      subject,
      credits: [],
      cmyk: undefined,
      read: noPicture,
    };
    const printout = new Printout(
      { ...design, sides, words: [], isMain: true },
      { ...order, printer: ANY_PRINTER, catalog, fonts },
    );
    for (const { name, bytes } of await printerFiles(printout, sides[0]!)) {
      writeFileSync(join(dir, `${from + at}-${name}`), bytes);
      files += 1;
    }
    tiles.push({
      picture: (await previewPng(sides[0]!, noPicture, 600)).bytes,
      label: `Row ${at}`,
      caption: subject,
    });
    if (tiles.length < TILES_PER_SHEET && from + at + 1 < to) continue;
    writeFileSync(
      join(dir, `sheet-${from + at}.png`),
      (await contactSheet('roster.csv', '', tiles.splice(0), fonts)).bytes,
    );
  }
  return files;
}

process.on('message', (share: Share) => void render(share).then((files) => process.send!(files)));
process.send!('ready');
