import type { Generation } from '#contracts';
import { readLine, readPicture, type Picture, type Reading } from '#imaging';
import { met, missed, type Observation } from '../../scoring/score.js';
import { quoted } from '../words.js';
import type { Inspector } from './inspector.js';
import { isReadable, legibleForm, mistakesInLine, mistakesOnPage } from './spelling.js';

/** The typesetter's own report that no font has some of the signs. Another round has the same fonts. */
export function missingGlyphs({ warnings }: Generation): string | undefined {
  return warnings.find(({ code }) => /glyph/.test(code))?.detail;
}

/** Reads the lettering back from the pixels. */
export const lettering: Inspector = {
  name: 'ocr',
  async inspect({ generation, picture }, { signal }) {
    const wanted = generation.design.text_content
      .flatMap((text) => text.split('\n'))
      .filter((text) => text.trim());
    if (wanted.length === 0) return [{ inapplicable: 'legibility' }];
    const glyphs = missingGlyphs(generation);
    if (glyphs !== undefined) return [missed('legibility', 'lettering_unreadable', glyphs)];
    if (generation.lettering.length === 0) return readAnywhere(wanted, picture, signal);

    // The boxes say where to look; what should stand there is the person's text, not the typesetter's.
    const set = legibleForm(generation.lettering.map(({ text }) => text).join(''));
    const seen = wanted.filter((text) => !set.includes(legibleForm(text))).map((text) => unreadable(text, 0));
    for (const line of generation.lettering) {
      signal.throwIfAborted();
      seen.push(
        isReadable(line.text)
          ? await judgeLine(line.text, readLine(picture, line))
          : { unverified: 'lettering' },
      );
    }
    return seen;
  },
};

async function judgeLine(text: string, readings: AsyncIterable<Reading>): Promise<Observation> {
  let fewest = Infinity;
  for await (const reading of readings) {
    fewest = Math.min(fewest, mistakesInLine(text, reading.text));
    if (fewest === 0) return met('legibility');
  }
  return unreadable(text, 1 - fewest / legibleForm(text).length);
}

async function readAnywhere(wanted: string[], picture: Picture, signal: AbortSignal): Promise<Observation[]> {
  const readable = wanted.filter(isReadable);
  const seen: Observation[] = readable.length < wanted.length ? [{ unverified: 'lettering' }] : [];
  if (readable.length === 0) return seen;

  let unfound = readable;
  for await (const { text: page } of readPicture(picture)) {
    signal.throwIfAborted();
    unfound = unfound.filter((text) => mistakesOnPage(text, page) > 0);
    if (unfound.length === 0) break;
  }
  return [...seen, met('legibility'), ...unfound.map((text) => unreadable(text, 0))];
}

/** Always under the floor, since one wrong letter spoils a print; the likeness only ranks the attempts. */
function unreadable(text: string, likeness: number): Observation {
  const detail = `The lettering ${quoted([text])} is missing, misspelled or hard to read.`;
  return missed('legibility', 'lettering_unreadable', detail, 0.4 * Math.max(0, likeness));
}
