import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { quadrantColors, QUADRANTS, quadrants } from '../../testing/pictures.js';
import { normaliseUpload } from '../normalise-upload.js';
import { shapesIn } from './shapes-chunk.js';

const NS = 'xmlns="http://www.w3.org/2000/svg"';
const ART = `<path fill="#f00" d="M0 0h48v12H0z"/><path fill="#0f0" d="M48 0h48v12H48z"/>
  <path fill="#00f" d="M0 12h48v12H0z"/><path fill="#fff" d="M48 12h48v12H48z"/>`;
const svg = (body: string, size = 'viewBox="0 0 96 24"') => `<svg ${NS} ${size}>${body}</svg>`;
const upload = (file: string | Buffer) => normaliseUpload(Buffer.from(file));
const utf16 = Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${svg(ART)}`, 'utf16le');
const embedded = (await quadrants().png().toBuffer()).toString('base64');

describe('an SVG', () => {
  it.each(
    Object.entries({
      'from Illustrator': Buffer.from(
        `<?xml version="1.0" encoding="iso-8859-1"?>\r\n<!-- Generator: Adobe Illustrator 16.0.0 -> SVG -->
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
          <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
        ]><svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" id="Café" x="0px" width="96px" height="24px" xml:space="preserve">
        <switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
        <g i:extraneous="self">${ART}</g></switch></svg>`,
        'latin1',
      ),
      'from Inkscape, in millimetres': `<?xml version="1.0" standalone="no"?>\n<!-- ${'Licence. '.repeat(900)} -->
        <svg\n width="96mm"\n height="24mm"\n viewBox="0 0 96 24" ${NS} xmlns:sodipodi="urn:sodipodi">
        <sodipodi:namedview/><flowRoot><flowPara/></flowRoot>${ART}</svg>`,
      'from Canva, with an embedded picture': svg(
        `<image xlink:href="data:image/png;base64,${embedded}" width="96" height="24" preserveAspectRatio="none"/>`,
        'xmlns:xlink="http://www.w3.org/1999/xlink" width="500" zoomAndPan="magnify" viewBox="0 0 96 24.000001" height="500"',
      ),
      'with a byte order mark': `\uFEFF${svg(ART)}`,
      'in UTF-16': utf16,
      'in big-endian UTF-16': Buffer.from(utf16).swap16(),
      'in inches with no viewBox': svg(ART, 'width="1in" height="0.25in"'),
      'with no size at all': svg(ART, ''),
      'a kilometre wide': svg(ART, 'width="100000cm" height="25000cm" viewBox="0,0,96,24"'),
      'out of a web page': `<svg width="100%" viewBox="0 0 96 24">${ART}</svg>`,
    }),
  )('%s is drawn 4096 pixels wide', async (name, file) => {
    const picture = await upload(file);
    expect(picture).toMatchObject({ media_type: 'image/png', width: 4096, height: 1024 });
    expect(await quadrantColors(picture.bytes)).toEqual(QUADRANTS.colors);
    expect(shapesIn(picture.bytes)).toMatchObject(
      name.includes('embedded')
        ? { lostTo: 'an embedded picture' }
        : { body: expect.stringContaining('#00ff00') },
    );
  });

  it('with no size is not cut off when its artwork lies away from the corner', async () => {
    const { bytes } = await upload(svg(`<g transform="translate(200 50)">${ART}</g>`, ''));
    expect(await quadrantColors(await sharp(bytes).trim().toBuffer())).toEqual(QUADRANTS.colors);
  });

  it('has its text drawn, and stays clear around it', async () => {
    const { bytes } = await upload(svg('<text y="20" font-family="No Such Font">Acme</text>'));
    const { min, max } = (await sharp(bytes).stats()).channels[3]!;
    expect([min, max]).toEqual([0, 255]);
    expect(shapesIn(bytes)).toEqual({ lostTo: expect.stringContaining('outlines') });
  });

  it('keeps styles, copies, strokes, clips and gradients as shapes, and nothing that runs or links', async () => {
    const { bytes } = await upload(
      svg(`<style>.a { fill: teal }</style><script>alert(1)</script>
        <linearGradient id="g&quot;"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
        <radialGradient id="r" gradientTransform="scale(1 .8)"><stop stop-color="gold"/><stop offset="1"/></radialGradient>
        <clipPath id="c"><circle cx="12" cy="12" r="11"/></clipPath><defs><ellipse id="e" cy="12" rx="9" ry="7"/></defs>
        <a href="https://example.invalid"><rect class="a" width="20" height="20" clip-path="url(#c)" onclick="alert(1)"/></a>
        <use href="#e" x="40" fill="url(#r)"/><use href="#e" x="70" fill="url(#r)" stroke="#123" opacity=".5"/>`),
    );
    const shapes = shapesIn(bytes);
    expect(shapes).toEqual({
      defs: expect.stringContaining('radialGradient'),
      body: expect.stringContaining('#008080'),
    });
    expect(JSON.stringify(shapes)).not.toMatch(/alert|href|example|style|onclick/);
    // A file that claims to carry shapes is only its pixels.
    expect(shapesIn((await normaliseUpload(bytes)).bytes)).toBeUndefined();
  });

  it('stays pixels when its shapes alone would look different', async () => {
    const repeated = `<linearGradient id="g" x2=".1" spreadMethod="repeat"><stop/><stop offset="1" stop-color="red"/></linearGradient>`;
    const { bytes } = await upload(
      svg(`${repeated}<rect width="96" height="2" fill="url(#g)"/>`, 'viewBox="0 0 96 2"'),
    );
    expect(shapesIn(bytes)).toEqual({ lostTo: expect.stringContaining('could not be read as shapes') });
  });

  const laughs = Array.from({ length: 9 }, (_, at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`);
  const doubled = Array.from(
    { length: 30 },
    (_, at) => `<g id="g${at + 1}">${`<use href="#g${at}"/>`.repeat(2)}</g>`,
  );
  it.each([
    ['is cut off', svg(ART).slice(0, -30), 'cut off'],
    ['has a tag left open', svg(`<g>${ART}`), 'mismatch'],
    ['is empty', svg(''), 'shows nothing'],
    ['lies off its page', svg(`<g transform="translate(500)">${ART}</g>`), 'shows nothing'],
    ['is drawn by a script', svg('<script>document.write("<rect/>")</script>'), 'shows nothing'],
    ['links to a picture', svg(`${ART}<image width="9" height="9" href="logo.png"/>`), 'Embed'],
    ['has text on a path', svg(`${ART}<text><textPath href="#a">Acme</textPath></text>`), 'outlines'],
    ['has flowed text', svg(`${ART}<flowRoot><flowPara>Acme</flowPara></flowRoot>`), 'outlines'],
    ['has HTML text', svg(`${ART}<foreignObject><p>Acme</p></foreignObject>`), 'outlines'],
    [
      'nests entities',
      `<!DOCTYPE svg [<!ENTITY e0 "ha">${laughs.join('')}]>${svg('<text>&e9;</text>')}`,
      'entity',
    ],
    [
      'repeats an entity',
      `<!DOCTYPE svg [<!ENTITY a "${'a'.repeat(9000)}">]>${svg('&a;'.repeat(9000))}`,
      '5 MB',
    ],
    [
      'copies a shape a billion times',
      svg(`<defs><g id="g0"/>${doubled.join('')}</defs><use href="#g30"/>`),
      'The SVG',
    ],
  ])('that %s is refused with the cause', async (_, file, cause) => {
    await expect(upload(file)).rejects.toMatchObject({
      code: expect.stringMatching(/^upload_/),
      message: expect.stringContaining(cause),
    });
  });

  it('that needs too much work is stopped, and the next one is drawn', async () => {
    const blurs = Array.from(
      { length: 200 },
      (_, at) => `<feTurbulence baseFrequency="2" numOctaves="9" result="r${at}"/>`,
    );
    const heavy = svg(
      `<filter id="f">${blurs.join('')}</filter><rect width="9" height="9" filter="url(#f)"/>`,
      'viewBox="0 0 9 9"',
    );
    // The drawing is real, and the limit's clock runs ten times as fast.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const hurry = setInterval(() => vi.advanceTimersByTime(1000), 100);
    const stopped = upload(heavy).finally(() => {
      clearInterval(hurry);
      vi.useRealTimers();
    });
    await expect(stopped).rejects.toMatchObject({ code: 'upload_too_large' });
    expect(await upload(svg(ART))).toMatchObject({ width: 4096 });
  });

  it('reaches no server and no file', async () => {
    let connections = 0;
    const server = createServer((_, response) => response.end('path { fill: #000 }'));
    server.on('connection', () => connections++).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const folder = await mkdtemp(join(tmpdir(), 'cairn-svg-'));
    onTestFinished(async () => {
      server.close();
      await rm(folder, { recursive: true });
    });
    await writeFile(join(folder, 'a.css'), 'path { fill: #000 }');
    await writeFile(join(folder, 'a.svg'), svg('<rect width="96" height="24"/>'));

    for (const base of [
      `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      pathToFileURL(folder).href,
    ]) {
      // The `>` in a label hides this link from the check that words the refusal, which leaves it to the renderer.
      const { bytes } = await upload(
        `<?xml-stylesheet href="${base}/a.css"?><!DOCTYPE svg SYSTEM "${base}/a.dtd">` +
          svg(`<style>@import url("${base}/a.css");</style><script href="${base}/a.js">fetch("${base}/b")</script>
            ${ART}<image aria-label=">" width="96" height="24" href="${base}/a.svg"/>`),
      );
      expect(await quadrantColors(bytes)).toEqual(QUADRANTS.colors);
      await expect(upload(svg(`${ART}<image href="${base}/a.svg"/>`))).rejects.toThrow('never followed');
      await expect(
        upload(`<!DOCTYPE svg [<!ENTITY x SYSTEM "${base}/a.css">]>${svg('<text>&x;</text>')}`),
      ).rejects.toThrow('refers to a file');
    }
    expect(connections).toBe(0);
  });
});
