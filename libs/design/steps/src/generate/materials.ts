import { embedderOf } from '#ai/local-models';
import { paletteOf } from '#design/art';
import type { Subject, BadgeLook } from '#design/contracts';
import { hexIn, type Materials } from '#design/document';
import type { OrderedPicture, Studio } from '#design/layouts';
import type { Warning } from '#engine/contracts';
import { factsOf, type Pictures } from '../present/pictures.js';
import { findStandIns } from './stand-ins.js';
import type { StageOutput, Task } from './task.js';

export interface Gathered {
  materials: Materials;
  /** Null when only a vision model could tell. */
  drawnSubjects: string[] | null;
  warnings: Warning[];
}

const COLORS_ONLY: Warning = {
  code: 'reference_colors_only',
  detail:
    'Your upload was used only for its colours, and is not in the design. To print it, send it as the picture.',
};

const FIRST_ONLY: Warning = {
  code: 'reference_unused',
  detail: 'The built-in composer looks at one picture, so only the first was used.',
};

/** A colour can be part of a drawing's name: a red lantern is not an Eid lantern, dyed. */
const withColorName = ({ attributes = [], color }: Subject): string[] =>
  color === null ? attributes : [...attributes, color];

/** Finds the drawings and readies the pictures that a draft is laid out with. */
export async function gather(
  task: Task,
  draft: StageOutput,
  previous: BadgeLook | undefined,
  studio: Studio,
  store: Pictures,
): Promise<Gathered> {
  const { design } = draft;
  const { context, findings, words, settings } = task;
  const warnings: Warning[] = [];
  const pictures: OrderedPicture[] = [];
  let referencePalette: string[] = [];

  if (draft.picture) {
    const source = {
      artifact: draft.picture.id,
      source: 'provider',
      background: design.transparent ? 'remove' : 'keep',
    } as const;
    const prepared = await store.prepared(source);
    pictures.push({ ...source, ...factsOf(prepared) });
    referencePalette = prepared.colors;
    if (prepared.removed) {
      const detail =
        'The model gave no transparency, so its plain background was cut out. Check the edges and any enclosed gaps.';
      warnings.push({ code: 'background_cut_out', detail });
    } else if (design.transparent && !prepared.isCutOut) {
      const detail = 'The model gave no transparency, and its background was not plain enough to cut out.';
      warnings.push({ code: 'background_kept', detail });
    }
  } else if (design.reference_image !== null && design.reference_image !== design.picture) {
    referencePalette = await paletteOf(await store.read(design.reference_image));
    warnings.push(COLORS_ONLY, ...(design.more_references?.length ? [FIRST_ONLY] : []));
  }
  if (design.picture !== null) {
    const source = { artifact: design.picture, source: 'upload', background: 'auto' } as const;
    const prepared = await store.prepared(source);
    pictures.push({ ...source, ...factsOf(prepared) });
    if (!prepared.isPhoto && referencePalette.length === 0) referencePalette = prepared.colors;
  }

  const subjects = draft.picture
    ? []
    : design.subjects.map((subject) => ({
        ...subject,
        color: hexIn(design, subject.color),
        attributes: withColorName(subject),
      }));
  const standIns = await findStandIns(subjects, studio.art, embedderOf(settings));
  const { drawnSubjects, warnings: undrawn, ...cast } = studio.art.cast(subjects, standIns.value);
  return {
    materials: {
      cast,
      pictures,
      words,
      referencePalette,
      isLettered: draft.hasLettering,
      previous,
      round: context.round,
      findings,
    },
    drawnSubjects: draft.picture ? null : drawnSubjects,
    warnings: [...warnings, ...undrawn, ...standIns.warnings],
  };
}
