import type { Size } from '#ai/contracts';
import type { Path } from '#design/geometry';
import { areaOfSheet } from '#design/layouts';
import type { DisplayList } from '#design/render';
import { film } from './files/film.js';
import { labelledPng } from './files/png-chunks.js';
import { printPdf } from './files/print-pdf.js';
import { printPng } from './files/print-png.js';
import { printSvg } from './files/print-svg.js';
import { imageOfMockup } from './mockup/mockup.js';
import { slug, type FileNames } from './names.js';
import type { Printout } from './printout.js';
import { proof } from './proof/proof.js';
import { intoBleed } from './shapes/bleed.js';
import { platesOf, underbaseOf, type Plate } from './shapes/plates.js';

export interface PrintFile extends FileNames, Partial<Size> {
  role: string;
  media_type: string;
  bytes: Uint8Array;
}

const [PNG, PDF] = ['image/png', 'application/pdf'];

/** Every file of one side, the PNG first. */
export async function sideFiles(printout: Printout, side: DisplayList): Promise<PrintFile[]> {
  // These two are drawn on other threads, while this one writes the vector files.
  const [png, mockup, vectors] = await Promise.all([
    pngFile(printout, side),
    mockupFile(printout, side),
    vectorFiles(printout, side),
  ]);
  return [png, ...vectors, mockup];
}

/** Those of them that a printer works from. */
export async function printerFiles(printout: Printout, side: DisplayList): Promise<PrintFile[]> {
  const [png, vectors] = await Promise.all([pngFile(printout, side), vectorFiles(printout, side)]);
  return [png, ...vectors];
}

async function pngFile(printout: Printout, side: DisplayList): Promise<PrintFile> {
  const { printer, read, signal } = printout.order;
  const mostBytes = printer.max_png_mb && printer.max_png_mb * 1e6;
  const png = await printPng(side, { title: printout.title(side), mostBytes, signal }, read);
  return { ...printout.names('print', 'png', side), role: 'print', media_type: PNG, ...png };
}

export async function mockupFile(printout: Printout, side: DisplayList): Promise<PrintFile> {
  const pixels = await printout.mockup(side);
  const png = await imageOfMockup(pixels).png({ compressionLevel: 3 }).toBuffer();
  const { width, height } = pixels;
  const bytes = labelledPng(png, printout.title(side));
  return { ...printout.names('mockup', 'png', side), role: 'mockup', media_type: PNG, width, height, bytes };
}

export async function proofFile(printout: Printout): Promise<PrintFile> {
  return { ...printout.names('proof', 'pdf'), role: 'proof', media_type: PDF, bytes: await proof(printout) };
}

async function vectorFiles(printout: Printout, side: DisplayList): Promise<PrintFile[]> {
  const { printer, cmyk, read } = printout.order;
  const { inks } = printout;
  const wants = (kind: (typeof printer.files)[number]): boolean => printer.files.includes(kind);
  const [title, cutLine] = [printout.title(side), await printout.cutLine(side)];
  const files: PrintFile[] = [];
  if (wants('pdf')) {
    const bytes = await printPdf(side, { title, bleed: printer.bleed_in, inks, cutLine, cmyk }, read);
    files.push({ ...printout.names('print', 'pdf', side), role: 'print_pdf', media_type: PDF, bytes });
  }
  const hasFilms = wants('films') && inks.length > 0;
  const plates = wants('svg') || hasFilms ? platesOf(side) : undefined;
  const svg = wants('svg') ? printSvg(side, { title, plates, cutLine }) : undefined;
  if (svg !== undefined) {
    const names = printout.names('print', 'svg', side);
    files.push({ ...names, role: 'print_svg', media_type: 'image/svg+xml', bytes: Buffer.from(svg) });
  }
  return hasFilms && plates ? [...files, ...(await filmFiles(printout, side, plates))] : files;
}

async function filmFiles(printout: Printout, side: DisplayList, plates: Plate[]): Promise<PrintFile[]> {
  const { inks, order, article } = printout;
  const { bleed_in: bleed, choke_in: choke } = order.printer;
  const area = areaOfSheet(side);
  const filmOf = async (role: string, stem: string, label: string, image: Path): Promise<PrintFile> => ({
    ...printout.names(`film-${stem}`, 'pdf', side),
    role,
    media_type: PDF,
    bytes: await film(
      intoBleed(image, area, bleed),
      { title: printout.title(side), label, area, bleed },
      order.fonts,
    ),
  });
  const films = inks.flatMap(({ color, number, word, name }) => {
    const image = plates.find((plate) => plate.color === color)?.path;
    const label = `Ink ${number} of ${inks.length}: ${name}`;
    return image ? filmOf('separation', `${number}-${slug(word)}`, label, image) : [];
  });
  const base = article.process === 'dtg' ? underbaseOf(plates, side.cloth, choke) : [];
  if (base.length > 0) films.push(filmOf('underbase', 'underbase', 'Underbase: white, printed first', base));
  return Promise.all(films);
}
