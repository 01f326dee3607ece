// Draws the manual's sheets with a running Cairn: `node tools/sheets/sheets.js [URL]`.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { CairnClient } from 'cairn/client';
import sharp from 'sharp';
import { parse } from 'yaml';

const client = new CairnClient({ url: process.argv[2] ?? 'http://127.0.0.1:4680' });
const { designs, layouts } = parse(await readFile(new URL('orders.yaml', import.meta.url), 'utf8'));
const GAP = 8;

async function preview({ message = 'a design', ...context }) {
  const job = await client.generate({ message, context, mode: 'auto', options: { seed: 1 } }, { wait: 120 });
  if (!job.result) throw new Error(`${JSON.stringify(context)} ended ${job.status}: ${job.error?.detail}`);
  return client.download(job.result.artifacts[0].id);
}

/** A preview on its own ground, which is continued to fill the cell. */
async function cell(png, width, height) {
  const flat = await sharp(png).flatten({ background: '#f4f2ee' }).toBuffer();
  const [r, g, b] = await sharp(flat).raw().toBuffer();
  return sharp(flat).resize(width, height, { fit: 'contain', background: { r, g, b } }).toBuffer();
}

const caption = (text, width) =>
  Buffer.from(
    `<svg width="${width}" height="24"><text x="2" y="16" font-size="15" font-family="monospace">${text}</text></svg>`,
  );

async function sheet(name, orders, { columns, width, height, label }) {
  const pitch = height + GAP + (label ? 22 : 0);
  const parts = [];
  for (const [index, order] of orders.entries()) {
    const [left, top] = [(index % columns) * (width + GAP), Math.floor(index / columns) * pitch];
    parts.push({ input: await cell(await preview(order), width, height), left, top });
    if (label) parts.push({ input: caption(label(order), width), left, top: top + height });
  }
  const size = { width: columns * (width + GAP) - GAP, height: Math.ceil(orders.length / columns) * pitch };
  await sharp({ create: { ...size, channels: 3, background: 'white' } })
    .composite(parts)
    .png({ palette: true, dither: 0 })
    .toFile(fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)));
}

const square = { product_type: 'tote' };
await sheet('designs', designs, { columns: 5, width: 320, height: 360 });
await sheet(
  'layouts',
  Object.entries(layouts).map(([layout, order]) => ({ ...square, layout, ...order })),
  { columns: 5, width: 300, height: 300, label: ({ layout }) => layout },
);
const specimen = {
  product_type: 'banner',
  dimensions: '1200x240',
  layout: 'logo_lockup',
  subject: 'none',
  capitals: false,
  inks: 1,
};
await sheet(
  'fonts',
  (await client.catalog()).fonts.map(({ value, label }) => ({
    ...specimen,
    font: value,
    text_content: label,
  })),
  { columns: 4, width: 360, height: 72, label: ({ font }) => font },
);
