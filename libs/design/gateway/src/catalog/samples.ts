import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { entryOf, type Catalog, type Design, type SampleQuery, type Subject } from '#design/contracts';

const SIZE = { width: 384, height: 384 };
const USUAL_SUBJECT = 'fox';

/** Small pictures for the style and character selectors, drawn by the composer. */
export class Samples {
  private readonly drawn = new LRUCache<string, Promise<Buffer>>({ max: 128 });
  /** One at a time, so that a page of samples leaves room for other requests. */
  private readonly inTurn = pLimit(1);

  constructor(private readonly catalog: Catalog) {}

  /** Undefined when the composer has no such style, or cannot draw the character. */
  async draw({ style, subject = USUAL_SUBJECT, character }: SampleQuery): Promise<Buffer | undefined> {
    // Loaded on first use, as a gateway that serves no console has no need of it.
    const { composeScene, hasDrawing, renderScene, STYLES } = await import('#design/composer');
    const subjects =
      character === undefined
        ? [{ name: hasDrawing(subject) ? subject : USUAL_SUBJECT, count: 1, color: null }]
        : entryOf(this.catalog.characters, character)?.subjects;
    if (!subjects?.every(({ name }) => hasDrawing(name)) || !STYLES.some((name) => name === style))
      return undefined;

    const key = JSON.stringify([style, subjects]);
    const picture =
      this.drawn.get(key) ??
      this.inTurn(async () => (await renderScene(composeScene(this.design(style, subjects)).scene)).png);
    this.drawn.set(key, picture);
    picture.catch(() => this.drawn.delete(key));
    return picture;
  }

  private design(style: string, subjects: Subject[]): Design {
    return {
      subjects,
      style,
      swatches: this.catalog.colors,
      dimensions: SIZE,
      print: SIZE,
      seed: 7,
      complexity: 'standard',
      transparent: false,
      adjustments: { saturation: 0, brightness: 0, scale: 0 },
      exclusions: [],
      text_content: [],
      colors: [],
      text_color: null,
      product_type: null,
      character: null,
      background: null,
      mood: null,
      reference_image: null,
      picture: null,
      layout: null,
      font: null,
      inks: null,
      garment_color: null,
      placement: null,
      max_colors: null,
    };
  }
}
