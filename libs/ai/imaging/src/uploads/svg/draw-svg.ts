import { CairnError } from '#engine/contracts';
import { BackgroundWorker } from '../../background-worker.js';
import { standaloneSvg } from './standalone-svg.js';
import type { SvgText } from './svg-text.js';

type Drawn = { bytes: Uint8Array; width: number; height: number; isBlank: boolean } | { fault: string };

const MAX_SECONDS = 20;
const MAX_MEMORY = 1024 ** 3;
const renderer = new BackgroundWorker('svg.js', {
  timeoutMs: MAX_SECONDS * 1000,
  idleMs: 10_000,
  ownProcess: true,
});

/** Draws an SVG as inert artwork, to a PNG whose long edge is `edge` pixels. */
export async function drawSvg(
  text: SvgText,
  edge: number,
): Promise<{ bytes: Uint8Array; width: number; height: number }> {
  const task = { svg: standaloneSvg(text, edge), edge, maxMemory: MAX_MEMORY };
  const drawn = await renderer.run<Drawn>(task).catch((error: unknown) => {
    throw new CairnError(
      'upload_too_large',
      `The SVG could not be drawn within ${MAX_SECONDS} seconds and 1 GB of memory. Simplify it, or send a PNG.`,
      { cause: error },
    );
  });
  if ('fault' in drawn) {
    const reason = /XML parse error.*?data: (.{1,120})/.exec(drawn.fault)?.[1]?.trim();
    throw new CairnError(
      'upload_corrupt',
      `The SVG file is cut off, damaged or empty${reason ? ` (${reason})` : ''}. Save it again, or send a PNG.`,
      { cause: new Error(drawn.fault) },
    );
  }
  const { isBlank, ...picture } = drawn;
  if (isBlank)
    throw new CairnError(
      'upload_corrupt',
      'The SVG shows nothing. Check that its artwork lies on the page and needs no script, or send a PNG.',
    );
  return picture;
}
