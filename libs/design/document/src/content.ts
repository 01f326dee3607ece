import type { DesignDocument, Layer, Side, TextLayer } from '#design/contracts';
import type { Content, Order, OrderedLine } from '#design/layouts';

export const layersOf = ({ sides }: DesignDocument): Layer[] => sides.flatMap(({ layers }) => layers);

/** A side's ordered lines, put together again from the layers that a layout spread them over. */
export function linesOn({ layers }: Pick<Side, 'layers'>): OrderedLine[] {
  const texts = layers.filter((layer): layer is TextLayer => layer.kind === 'text');
  return [...new Set(texts.map(({ line }) => line))]
    .sort((a, b) => a - b)
    .map((line) => {
      const parts = texts
        .filter((layer) => layer.line === line)
        .sort((a, b) => (a.part ?? 0) - (b.part ?? 0));
      const chosen = parts.find((part) => part.chosen)?.chosen;
      return { line, text: parts.map(({ text }) => text).join(' '), ...(chosen && { chosen }) };
    });
}

export function contentOf(side: Pick<Side, 'layers'>): Content {
  const { layers } = side;
  return {
    lines: linesOn(side),
    art: layers
      .filter((layer) => layer.kind === 'art')
      .map(({ name, figures, scenery, ornament, chosen }) => ({
        name,
        figures,
        scenery,
        ...(ornament && { ornament }),
        ...(chosen && { chosen }),
      })),
    pictures: layers
      .filter((layer) => layer.kind === 'picture')
      .map(({ artifact, source, background, pixels, cut_out, chosen }) => ({
        artifact,
        source,
        background,
        pixels,
        cut_out,
        ...(chosen && { chosen }),
      })),
  };
}

const unique = <T>(items: T[], key: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];

/** All that a design holds, with what stands on several sides counted once. */
export function wholeContent({ sides }: Pick<DesignDocument, 'sides'>): Content {
  const contents = sides.map(contentOf);
  return {
    lines: unique(
      contents.flatMap(({ lines }) => lines),
      ({ line, text }) => `${line}/${text}`,
    ).sort((a, b) => a.line - b.line),
    art: unique(
      contents.flatMap(({ art }) => art),
      ({ name }) => name,
    ),
    pictures: unique(
      contents.flatMap(({ pictures }) => pictures),
      ({ artifact }) => artifact,
    ),
  };
}

/** The order that would lay this design out again. */
export const orderOf = ({ product, process, garment_color, wishes, sides }: DesignDocument): Order => ({
  product,
  process,
  garment: garment_color,
  wishes,
  sides: sides.map(({ layers, layout, background, ...sheet }) => ({
    sheet,
    layout,
    content: contentOf({ layers }),
  })),
});
