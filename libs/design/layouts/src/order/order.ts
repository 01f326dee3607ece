import type { ArtLayer, PictureLayer, PrintProcess, Sheet, TextLayer, Wishes } from '#design/contracts';

export type OrderedLine = Pick<TextLayer, 'text' | 'line' | 'chosen'>;
export type OrderedArt = Pick<ArtLayer, 'name' | 'figures' | 'scenery' | 'ornament' | 'chosen'>;
export type OrderedPicture = Pick<
  PictureLayer,
  'artifact' | 'source' | 'background' | 'pixels' | 'cut_out' | 'chosen'
>;

/** What goes on one side. */
export interface Content {
  lines: OrderedLine[];
  art: OrderedArt[];
  pictures: OrderedPicture[];
}

/** All that a design is laid out from. */
export interface Order {
  product: string | null;
  process: PrintProcess;
  garment: string | null;
  wishes: Wishes;
  /** The main side first. */
  sides: {
    sheet: Sheet;
    content: Content;
    /** The layout to use. Without one, the best is chosen. */
    layout?: string | undefined;
    /** The layout that it had before, which it keeps unless that no longer suits. */
    prefers?: string | undefined;
  }[];
}
