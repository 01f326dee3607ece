import { readPicture, type Picture } from '#ai/imaging';
import { met, missed, type Observation } from '../score.js';
import { quoted } from '../words.js';
import { isLetteredByProvider } from './document.js';
import type { Inspector } from './inspector.js';
import { isReadable, mistakesOnPage } from './spelling.js';

/** Reads back the lettering that a provider drew. What Cairn sets itself is checked in the document, in any script. */
export const lettering: Inspector = {
  name: 'ocr',
  inspect({ generation, picture }, { signal }) {
    const wanted = generation.design.text_content
      .flatMap((text) => text.split('\n'))
      .filter((text) => text.trim());
    if (wanted.length === 0) return [{ inapplicable: 'legibility' }];
    return isLetteredByProvider(generation) ? readAnywhere(wanted, picture, signal) : [];
  },
};

async function readAnywhere(wanted: string[], picture: Picture, signal: AbortSignal): Promise<Observation[]> {
  const readable = wanted.filter(isReadable);
  const seen: Observation[] = readable.length < wanted.length ? [{ unverified: 'lettering' }] : [];
  if (readable.length === 0) return seen;

  let unfound = readable;
  for await (const page of readPicture(picture)) {
    signal.throwIfAborted();
    unfound = unfound.filter((text) => mistakesOnPage(text, page) > 0);
    if (unfound.length === 0) break;
  }
  return [...seen, met('legibility'), ...unfound.map(unreadable)];
}

/** Always under the floor, since one wrong letter spoils a print. */
function unreadable(text: string): Observation {
  const detail = `The lettering ${quoted([text])} is missing, misspelled or hard to read.`;
  return missed('legibility', 'lettering_unreadable', detail);
}
