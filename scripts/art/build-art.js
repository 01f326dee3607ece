// Builds assets/art from Noto Emoji, a few Material Design Icons and drawings/. See docs/composer.md.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { create } from 'fontkit';
import { coverage, darkness, mainColor, render, trace } from './trace.js';

const at = (path) => new URL(path, import.meta.url);
const json = (path) => JSON.parse(readFileSync(at(path), 'utf8'));
const selection = json('selection.json');
const emojiFont = create(readFileSync(at('../../assets/fonts/noto-emoji.ttf')));

const plain = (label) =>
  label
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}’.]/gu, '')
    .replace(/[^a-z0-9]+/g, ' ');

function* notoDrawings() {
  const { icons, aliases } = json('node_modules/@iconify-json/noto/icons.json');
  const byCode = json('node_modules/@iconify-json/noto/chars.json');
  const unwanted = new RegExp(selection.skip.join('|'));
  for (const { label, hexcode, group, emoji } of json('node_modules/emojibase-data/en/data.json')) {
    const name = plain(label);
    const wanted =
      selection.keep.includes(name) || (![undefined, 2, 8, 9].includes(group) && !unwanted.test(name));
    if (!wanted) continue;
    const code = hexcode.toLowerCase();
    const key = byCode[code] ?? byCode[code.replaceAll('-fe0f', '')] ?? byCode[`${code}-fe0f`];
    const body = (icons[key] ?? icons[aliases[key].parent]).body.replace(
      /(fill|stroke|stop-color)="(gray|red|silver|orange)"/g,
      (_, attribute, color) =>
        `${attribute}="${{ gray: '#808080', red: '#f00', silver: '#c0c0c0', orange: '#ffa500' }[color]}"`,
    );
    yield { name, body, emoji: emoji.replaceAll('\ufe0f', '') };
  }
}

function* iconDrawings() {
  const { icons } = json('node_modules/@iconify-json/mdi/icons.json');
  for (const [name, icon] of Object.entries(selection.icons)) {
    const body = icons[icon].body.replaceAll('currentColor', '#3d8fa6');
    yield { name, body: `<g transform="scale(5.333)">${body}</g>`, mono: true };
  }
}

function* ownDrawings() {
  for (const file of readdirSync(at('drawings')).sort()) {
    const body = readFileSync(at(`drawings/${file}`), 'utf8').replace(/<\/?svg[^>]*>|\n/g, '');
    yield { name: plain(file.replace('.svg', '')), body };
  }
}

/** Dark shapes stay solid, the others become outlines, and shading (class "tone") is left out. */
function outlined(body) {
  const isSmallDark = (tag) => tag.includes('fill="#2f2a2c"');
  return body.replace(/<(path|circle|ellipse|rect) [^>]*\/>/g, (tag) => {
    if (tag.includes('class="tone"')) return '';
    if (tag.includes('fill="none"'))
      return tag.replace(/stroke="#\w+" stroke-width="[\d.]+"/, 'stroke="#000" stroke-width="2.2"');
    const paint = isSmallDark(tag)
      ? 'fill="#000"'
      : 'fill="#fff" stroke="#000" stroke-width="2.6" stroke-linejoin="round"';
    return tag.replace(/fill="#\w+"/, paint);
  });
}

async function lineArt({ body, emoji, mono }, shape) {
  const glyphs = emoji ? emojiFont.layout(emoji).glyphs : [];
  if (glyphs.length === 1 && glyphs[0].id !== 0) {
    // The composer takes these strokes from the font, with the same transform.
    const d = glyphs[0].path.transform(0.05, 0, 0, -0.05, 0, 100).toSVG();
    // A fat stroke closes the gaps in the lines, so that the shape is the whole figure.
    const closed = await render(`<path d="${d}" stroke="#000" stroke-width="4" stroke-linejoin="round"/>`);
    const { d: outline, box } = trace(coverage(closed), { holes: false });
    return { emoji, outline, box };
  }
  const strokes =
    emoji || mono
      ? `<path d="${shape.d}" fill="none" stroke="#000" stroke-width="3" stroke-linejoin="round"/>`
      : outlined(body);
  // An outline alone does not show what a detailed drawing is, so such a drawing has no line form.
  if (emoji) return null;
  const pixels = await render(strokes);
  const { d: outline, box } = trace(coverage(pixels), { holes: !mono });
  return { strokes: trace(darkness(pixels), { holes: true }).d, outline, box };
}

const drawings = new Map([...iconDrawings(), ...notoDrawings()].map((drawing) => [drawing.name, drawing]));
for (const drawing of ownDrawings()) {
  const replaced = drawings.get(drawing.name);
  if (replaced && !drawings.has(`${drawing.name} face`)) drawings.set(`${drawing.name} face`, replaced);
  drawings.set(drawing.name, drawing);
}

const index = {};
const chunks = [];
let offset = 0;
for (const [name, drawing] of drawings) {
  const pixels = await render(drawing.body);
  const shape = trace(coverage(pixels), { holes: true });
  if (!shape) continue;
  const record = {
    body: drawing.body,
    outline: shape.d,
    box: shape.box,
    main: mainColor(pixels),
    mono: drawing.mono ?? false,
    line: await lineArt(drawing, shape),
  };
  const chunk = brotliCompressSync(JSON.stringify(record));
  index[name] = [offset, chunk.length];
  chunks.push(chunk);
  offset += chunk.length;
}
writeFileSync(at('../../assets/art/drawings.bin'), Buffer.concat(chunks));
writeFileSync(at('../../assets/art/index.json'), `${JSON.stringify(index)}\n`);
console.log(`${chunks.length} drawings, ${offset} bytes`);
