// Builds the colour drawings from Noto Emoji, a few Material Design Icons and drawings/. See README.md.
import { cached, writeArchive } from './archive.js';
import { drawings, glyphOf } from './sources.js';
import { coverage, darkness, mainColor, render, trace } from './trace.js';

/** Dark shapes stay solid, the others become outlines, and shading (class "tone") is left out. */
function outlined(body) {
  // The mascots bring their own lines.
  if (body.includes('#22202a'))
    return body.replace(/#(?!22202a)\w{6}/g, '#fff').replaceAll('#22202a', '#000');
  const isSmallDark = (tag) => tag.includes('fill="#2f2a2c"');
  return body.replace(/<(path|circle|ellipse|rect) [^>]*\/>/g, (tag) => {
    if (tag.includes('class="tone"')) return '';
    if (tag.includes('fill="none"'))
      return tag.replace(/stroke="#\w+" stroke-width="[\d.]+"/, 'stroke="#000" stroke-width="2.2"');
    const paint = isSmallDark(tag)
      ? 'fill="#000"'
      : 'fill="#fff" stroke="#000" stroke-width="2.6" stroke-linejoin="round"';
    return tag.replace(/ stroke[\w-]*="[^"]*"/g, '').replace(/fill="#\w+"/, paint);
  });
}

async function lineArt({ body, emoji, mono, isFlag }, shape) {
  if (isFlag) return null;
  const d = emoji && glyphOf(emoji, '500Medium');
  if (d) {
    // A fat stroke closes the gaps in the lines, so that the shape is the whole figure.
    const closed = await render(`<path d="${d}" stroke="#000" stroke-width="4" stroke-linejoin="round"/>`);
    const { d: outline, box } = trace(coverage(closed), { holes: false });
    return { strokes: d, outline, box };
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

const records = new Map();
for (const [name, drawing] of drawings) {
  const record = await cached(
    ['drawing', drawing.body, drawing.emoji, drawing.isFlag, glyphOf.toString(), outlined.toString()],
    async () => {
      const pixels = await render(drawing.body);
      const shape = trace(coverage(pixels), { holes: true });
      return {
        body: drawing.body,
        outline: shape.d,
        box: shape.box,
        main: mainColor(pixels),
        mono: drawing.mono ?? false,
        line: await lineArt(drawing, shape),
      };
    },
  );
  records.set(name, record);
}
await writeArchive(records, 'drawings.bin', 'index.json');
