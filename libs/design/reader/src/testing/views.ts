import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { understandTagged } from '#design/brief';
import { catalog as catalogSchema, designDocument } from '#design/contracts';
import type { DesignView } from '../replies/reply.js';

export const catalog = catalogSchema.parse(
  parse(readFileSync(new URL('../../../../../config/catalog.yaml', import.meta.url), 'utf8')),
);

const palette = {
  primary: '#14285a',
  accent: '#f77f00',
  third: '#12908e',
  fourth: '#d6a419',
  ground: '#ffffff',
};
const adjustments = { saturation: 0, brightness: 0, scale: 0 };
const look = {
  seed: 1,
  take: 0,
  style: 'flat',
  palette: [],
  theme: { colors: ['#14285a'], dark: false, basis: 'seed' },
  omit: [],
  adjustments,
  fixes: [],
};

export const briefOf = (message: string) =>
  understandTagged(message, { lines: [], art: [], unwanted: [], chatter: [], cloth: [] }, {}, catalog);

/**
 * A shirt with a first line, a drawing, and the other lines under it. The layers are `line1`, `line2` … and `art`.
 * A `|` in a line spreads it over further layers, such as `line1b`.
 */
export function viewOf(lines: string[], drawn: string[] = []): DesignView {
  const texts = lines.flatMap((whole, line) =>
    whole.split('|').map((text, part) => ({
      id: `line${line + 1}${part > 0 ? 'abc'.charAt(part) : ''}`,
      kind: 'text',
      box: {
        x: 1,
        y: (line === 0 ? 1 : 8 + 1.5 * line) + 0.7 * part,
        width: 10,
        height: line === 0 ? 1.2 : 0.6,
      },
      role: line === 0 ? 'headline' : 'detail',
      ...{
        text,
        line,
        part,
        font: 'oswald',
        paint: 'primary',
        color: palette.primary,
        capitals: false,
        tracking: 0.05,
      },
      ...{ outline: null, shadow: null, worn: false, letter_in: line === 0 ? 1.2 : 0.6, form: 'straight' },
    })),
  );
  const art = drawn.slice(0, 1).map((name) => ({
    ...{
      id: 'art',
      kind: 'art',
      name,
      box: { x: 3, y: 4, width: 6, height: 5 },
      paint: 'accent',
      color: palette.accent,
    },
    ...{ figures: drawn.map((it) => ({ art: it, count: 1 })), scenery: [] },
  }));
  const document = designDocument.parse({
    ...{
      version: 1,
      layout: 'arched_headline',
      product: 't-shirt',
      process: 'dtg',
      garment_color: null,
      inks: null,
      palette,
    },
    wishes: {
      ...{
        seed: 1,
        occasion: null,
        colors: [],
        text_color: null,
        background: null,
        transparent: true,
        ink_limit: null,
      },
      ...{
        font: null,
        capitals: null,
        worn: false,
        plain: false,
        text_size: 0,
        text_position: null,
        adjustments,
        look,
      },
    },
    sides: [
      {
        ...{
          name: 'front',
          width_in: 12,
          height_in: 16,
          preview: { width: 896, height: 1152 },
          layout: 'arched_headline',
        },
        ...{ safe: { x: 0.5, y: 0.5, width: 11, height: 15 }, background: null, layers: [...texts, ...art] },
      },
    ],
  });
  return { document, brief: briefOf(`a t-shirt with ${drawn.join(' and ')}`), earlier: [] };
}
