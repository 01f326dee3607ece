// Lays designs out side by side, for judging the composer by eye. Needs `npm run build`.
import sharp from 'sharp';
import { composeScene, renderScene } from '../../dist/libs/composer/src/index.js';

/** A design with the usual defaults. A subject may be given by its name alone. */
export function design({ subjects = [], text = [], size: [width, height] = [768, 1024], ...rest }) {
  return {
    subjects: subjects.map((subject) => ({
      count: 1,
      color: null,
      ...(typeof subject === 'string' ? { name: subject } : subject),
    })),
    exclusions: [],
    text_content: text,
    text_color: null,
    style: 'flat',
    colors: [],
    background: null,
    mood: null,
    reference_image: null,
    adjustments: { saturation: 0, brightness: 0, scale: 0 },
    dimensions: { width, height },
    swatches: { orange: '#f57c1f', teal: '#14868c' },
    transparent: false,
    max_colors: null,
    seed: 1,
    ...rest,
  };
}

/** Rows of designs, each scaled to `height`. A transparent design is shown on its `garment` colour. */
export async function sheet(rows, height) {
  const tiles = [];
  let width = 0;
  for (const [row, designs] of rows.entries()) {
    let left = 0;
    for (const { garment = '#ffffff', ...wanted } of designs) {
      const { png } = await renderScene(composeScene(design(wanted)).scene);
      const { data, info } = await sharp(png)
        .flatten({ background: garment })
        .resize({ height })
        .toBuffer({ resolveWithObject: true });
      tiles.push({ input: data, left, top: row * (height + 4) });
      left += info.width + 4;
    }
    width = Math.max(width, left - 4);
  }
  return sharp({
    create: { width, height: rows.length * (height + 4) - 4, channels: 3, background: '#ffffff' },
  }).composite(tiles);
}
