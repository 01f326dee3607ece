import { decodePicture, type Picture } from '#ai/imaging';
import type { Brief, Generation } from '#design/contracts';
import { unpackGeometry, type DisplayList } from '#design/render';
import type { StepContext } from '#engine/runtime';
import { pictureLayers } from '../../present/pictures.js';

/** Pictures are judged at the size at which a person sees them. */
const VIEWING_EDGE = 1536;

export interface Specimen {
  generation: Generation;
  /** The preview, as stored and as pixels. */
  bytes: Uint8Array;
  picture: Picture;
  /** What a provider drew, before it was laid out. */
  drawn: Picture | null;
  /** The geometry that will be printed. */
  sides: DisplayList[];
  /** What the person asked for, where the pipeline passes it. */
  brief: Brief | null;
  /** Whether the picture has passed the safety check. Await it before sending the picture anywhere. */
  isSafe: Promise<boolean>;
}

/** Reads a result's files once, for every inspector. */
export async function specimenOf(
  known: Pick<Specimen, 'generation' | 'brief' | 'isSafe'>,
  context: StepContext,
): Promise<Specimen> {
  const read = async (id: string): Promise<Uint8Array> => (await context.readArtifact(id)).bytes;
  const { artifacts, geometry, document } = known.generation;
  const fromProvider = document && pictureLayers(document).find(({ source }) => source === 'provider');
  const bytes = await read(artifacts[0]?.id ?? '');
  const [picture, drawn, sides] = await Promise.all([
    decodePicture(bytes, VIEWING_EDGE),
    fromProvider ? read(fromProvider.artifact).then((file) => decodePicture(file, VIEWING_EDGE)) : null,
    geometry ? read(geometry.id).then(unpackGeometry) : [],
  ]);
  return { ...known, bytes, picture, drawn, sides };
}
