import { pictureForModel } from '#ai/imaging';
import type { InlineImage } from '#ai/providers';
import { Config, loadConfig, type Settings, type StepContext } from '#engine/runtime';
import type { Content } from './checker.js';
import { inPieces } from './pieces.js';

/** Well inside what moderation routes and small models take at once. */
const PIECE_LENGTH = 16_000;

export interface Piece {
  text?: string;
  image?: InlineImage;
}

/** Content as a hosted checker is sent it, one request for each piece. */
export async function piecesOf({ texts, images }: Content, context: StepContext): Promise<Piece[]> {
  const pictures = images.map(async (id) => ({
    image: await pictureForModel((await context.readArtifact(id)).bytes),
  }));
  return [
    ...inPieces(texts.join('\n\n'), PIECE_LENGTH).map((text) => ({ text })),
    ...(await Promise.all(pictures)),
  ];
}

/**
 * Fills in the files that a job's pipeline did not pin. Otherwise a pipeline whose `uses` leaves out
 * models.yaml would go unchecked by the checkers that it names.
 */
export function completingConfig(settings: Settings): (context: StepContext) => StepContext {
  const completed = new WeakMap<Config, Config>();
  let current: Config | undefined;
  return (context) => {
    current ??= loadConfig(settings.configDir);
    const config = completed.get(context.config) ?? new Config({ ...current.files, ...context.config.files });
    completed.set(context.config, config);
    return { ...context, config };
  };
}
