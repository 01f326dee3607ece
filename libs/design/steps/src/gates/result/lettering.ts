import { readLine, readPicture, type Picture, type Reading } from '#ai/imaging';
import type { Generation } from '#design/contracts';
import { met, missed, type Observation } from '../score.js';
import { quoted } from '../words.js';
import type { Inspector } from './inspector.js';
import { isReadable, legibleForm, mistakesInLine, mistakesOnPage } from './spelling.js';

const DOUBTFUL = 0.6;

/** The typesetter's own report of signs that no font has, or of more text than fits. Another round cannot help. */
export function unsetLettering({ warnings }: Generation): string | undefined {
  return warnings.find(({ code }) => code === 'glyphs_missing' || code === 'lettering_too_long')?.detail;
}

/** Reads the lettering back from the pixels. */
export const lettering: Inspector = {
  name: 'ocr',
  async inspect({ generation, picture }, { signal }) {
    const wanted = generation.design.text_content
      .flatMap((text) => text.split('\n'))
      .filter((text) => text.trim());
    if (wanted.length === 0) return [{ inapplicable: 'legibility' }];
    const leftOut = unsetLettering(generation);
    if (leftOut !== undefined) return [missed('legibility', 'lettering_unreadable', leftOut)];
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
  const { length } = legibleForm(text);
  let closest = { mistakes: length, confidence: 0 };
  for await (const { text: read, confidence } of readings) {
    const mistakes = mistakesInLine(text, read);
    if (mistakes === 0) return met('legibility');
    if (mistakes < closest.mistakes || (mistakes === closest.mistakes && confidence > closest.confidence))
      closest = { mistakes, confidence };
  }
  // Nearly right, and unsure of itself: that says more about the typeface than about the spelling.
  if (closest.mistakes === 1 && closest.confidence < DOUBTFUL) return { unverified: 'lettering' };
  return unreadable(text, 1 - closest.mistakes / length);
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
