// Draws subjects side by side, to be judged by eye: npx tsx tools/art/sheet.js OUT.png FORMS SUBJECT...
// FORMS is a list of color, light, dark, bold, line and styles. "fox+forest" is one cast, and "cat+^crown" wears the crown.
// "rose:3" is three roses, and "bear+@balloon" holds the balloon.
import sharp from 'sharp';
import { ArtLibrary, badgeColors, chooseBadgeLook } from '../../libs/design/art/src/index.ts';

const WIDTH = 1920;
const adjustments = { saturation: 0, brightness: 0, scale: 0 };
const [output, formList, ...subjects] = process.argv.slice(2);
const forms = formList.split(',');
const art = await ArtLibrary.open(process.env.CAIRN_CONFIG_DIR);

const fitted = ({ width, height }, ground, markup) => {
  const k = 860 / Math.max(width, height, 1);
  return `<rect width="1000" height="1100" fill="${ground}"/><g transform="translate(${500 - (width * k) / 2} ${490 - (height * k) / 2}) scale(${k})">${markup}</g>`;
};

async function draw(cast, form, seed) {
  if (form === 'color') {
    const picture = art.illustration(cast, { idPrefix: 'a', adjustments });
    return fitted(picture, '#dfe3dc', picture.markup);
  }
  if (['light', 'dark', 'bold', 'line'].includes(form)) {
    const [ink, cloth] = form === 'dark' ? ['#f6eed8', '#17264a'] : ['#1d1d22', '#f6f1e6'];
    const stencil = art.stencil(cast, {
      onDark: form === 'dark',
      bold: form === 'bold',
      line: form === 'line',
    });
    const parts = stencil.parts.map(
      ({ d, body }) =>
        `<path d="${body}" fill="${cloth}" stroke="${cloth}" stroke-width="20" stroke-linejoin="round"/><path d="${d}" fill="${ink}"/>`,
    );
    return fitted(stencil, cloth, parts.join(''));
  }
  const none = {
    colors: [],
    mood: null,
    referencePalette: [],
    exclusions: [],
    noBackdrop: false,
    round: 0,
    findings: [],
  };
  const { look } = chooseBadgeLook({ ...none, style: form, seed, adjustments, cast });
  const { ground } = badgeColors(look, cast);
  const stage = { x: 0, y: 0, w: 1000, h: 1000 };
  const { quick } = await art.badge(cast, look, { stage, view: null, ground, round: false, idPrefix: 'a' });
  return fitted({ width: 1000, height: 1000 }, ground, quick);
}

const count = subjects.length * forms.length;
const columns = forms.length * Math.max(1, Math.round(Math.sqrt(count * 1.45) / forms.length));
const [w, h] = [Math.floor(WIDTH / columns), Math.floor((WIDTH / columns) * 1.1)];
const tiles = [];
for (const [seed, names] of subjects.entries()) {
  const cast = art.cast(
    names.split('+').map((name) => ({
      name: name.replace(/:\d+$/, ''),
      count: Number(name.split(':')[1] ?? 1),
      color: null,
      ...(name.startsWith('^') && { position: { relation: 'worn_by', of: 0 } }),
      ...(name.startsWith('@') && { position: { relation: 'held_by', of: 0 } }),
    })),
  );
  for (const { detail } of cast.warnings) console.log(detail);
  for (const form of forms) {
    const label =
      form === forms[0]
        ? `<text x="500" y="1060" font-size="${Math.max(60, 14000 / w)}" font-family="sans-serif" text-anchor="middle" fill="#666">${names}</text>`
        : '';
    const markup = `<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="0 0 1000 1100">${await draw(cast, form, seed)}${label}</svg>`;
    const input = await sharp(Buffer.from(markup), { unlimited: true }).png().toBuffer();
    tiles.push({ input, left: (tiles.length % columns) * w, top: Math.floor(tiles.length / columns) * h });
  }
}
await sharp({
  create: { width: columns * w, height: Math.ceil(count / columns) * h, channels: 3, background: '#fff' },
})
  .composite(tiles)
  .png({ palette: true, effort: 1, dither: 0.4 })
  .toFile(output);
