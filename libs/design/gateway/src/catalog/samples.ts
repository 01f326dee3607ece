import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { entryOf, type SampleQuery } from '#design/contracts';
import type { Settings } from '#engine/runtime';

/** Small pictures for the style and character selectors, drawn by the composer. */
export class Samples {
  private readonly drawn = new LRUCache<string, Promise<Uint8Array | undefined>>({ max: 128 });
  /** One at a time, so that a page of samples leaves room for other requests. */
  private readonly inTurn = pLimit(1);

  constructor(private readonly settings: Settings) {}

  /** Undefined when the composer has no such style, or cannot draw the character. */
  async draw({ style, subject = '', character }: SampleQuery): Promise<Uint8Array | undefined> {
    // Loaded on first use, as a gateway that serves no console has no need of it.
    const { drawSample, studioFor } = await import('#design/steps/studio');
    const studio = await studioFor(this.settings);
    const shows = character === undefined ? subject : entryOf(studio.catalog.characters, character)?.subjects;
    if (shows === undefined) return undefined;

    const key = JSON.stringify([style, shows]);
    const picture = this.drawn.get(key) ?? this.inTurn(() => drawSample(style, shows, studio));
    this.drawn.set(key, picture);
    picture.catch(() => this.drawn.delete(key));
    return picture;
  }
}
