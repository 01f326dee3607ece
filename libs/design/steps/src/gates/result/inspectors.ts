import type { Settings } from '#engine/runtime';
import { documentChecks } from './document.js';
import { drawnSubjects } from './drawn-subjects.js';
import type { Inspector } from './inspector.js';
import { lettering } from './lettering.js';
import { pixels } from './pixels/pixels.js';
import { vision } from './vision.js';

export function resultInspectors(settings: Settings): Inspector[] {
  // OCR comes first, so that its thread works while the pixels are measured.
  return [lettering, documentChecks(settings), pixels, drawnSubjects, vision(settings)];
}
