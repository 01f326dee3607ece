import { z } from 'zod';
import { badgeLook, figure, scenery, type DesignDocument, type Generation } from '#design/contracts';
import { layOut, type OrderedPicture, type Studio } from '#design/layouts';
import { orderFor } from './first-order.js';

/** What release 0.1.0 stored in place of a document. */
const storedScene = badgeLook.extend({ figures: z.array(figure), scenery: z.array(scenery) });

/** A result's document. One from before there were documents is laid out from its scene or its picture. */
export function documentOf(
  { document, design, scene: stored, stage1, artifacts }: Generation,
  studio: Studio,
): DesignDocument {
  if (document) return document;
  const scene = storedScene.safeParse(stored).data;
  const picture = scene ? undefined : (stage1 ?? artifacts[0]);
  const pictures: OrderedPicture[] = picture
    ? [
        {
          artifact: picture.id,
          source: 'provider',
          background: design.transparent ? 'remove' : 'keep',
          pixels: {
            width: picture.width ?? design.dimensions.width,
            height: picture.height ?? design.dimensions.height,
          },
          cut_out: design.transparent,
        },
      ]
    : [];
  const cast = { figures: scene?.figures ?? [], scenery: scene?.scenery ?? [] };
  const isLettered = !scene && stage1 === null;
  const materials = {
    cast,
    pictures,
    words: [],
    referencePalette: [],
    isLettered,
    previous: undefined,
    round: 0,
    findings: [],
  };
  const { order } = orderFor({ ...design, style_asked: true }, materials, studio);
  return layOut(
    scene ? { ...order, wishes: { ...order.wishes, look: badgeLook.parse(scene) } } : order,
    studio,
  );
}
