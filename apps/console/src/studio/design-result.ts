import { z } from 'zod';
import { gateVerdict, generation, type Side } from '#design/contracts';
import { artifactView, type ArtifactView, type JobView } from '#engine/contracts';

const designResult = z.object({
  jobId: z.string(),
  artifacts: z.tuple([artifactView], artifactView),
  generation: generation.pick({
    model_id: true,
    prompt: true,
    negative_prompt: true,
    design: true,
    document: true,
    cloth: true,
    credits: true,
    set: true,
  }),
  alternatives: z.array(z.object({ layout: z.string(), preview: artifactView })).default([]),
  evaluation: gateVerdict.optional(),
});
export type DesignResult = z.infer<typeof designResult>;

/** The image pipeline's own fields of a result. An operator's pipeline may leave them out. */
export const designOf = (job: JobView | undefined): DesignResult | undefined =>
  designResult.safeParse({ ...job?.result, jobId: job?.job_id }).data;

/** One side of one product. */
export interface View {
  label: string;
  product?: string;
  side?: Side;
  /** Operations reach only the main product. */
  isMain?: boolean;
  preview: ArtifactView;
}

/** The previews, and the print files, come in this order: the main product's sides, then those of its set. */
export function viewsOf({ artifacts, generation: { document, set = [] } }: DesignResult): [View, ...View[]] {
  const previews = artifacts.filter(({ role }) => role === 'preview');
  const documents = [document ?? [], set.map((member) => member.document)].flat();
  const [first = { label: 'front', preview: artifacts[0] }, ...others] = documents
    .flatMap(({ product, sides }, at) =>
      sides.map((side) => ({
        label: [
          set.length > 0 ? (product ?? 'design') : [],
          sides.length > 1 || set.length === 0 ? side.name : [],
        ]
          .flat()
          .join(' '),
        product: product ?? undefined,
        side,
        isMain: at === 0,
      })),
    )
    .map((view, at) => ({ ...view, preview: previews[at] ?? artifacts[0] }));
  return [first, ...others];
}

/** "Retro fox t-shirt". */
export function nameOf({ generation: { design } }: DesignResult): string {
  const { style, style_asked: isAsked, subjects, text_content: lettering, product_type: product } = design;
  const what = subjects[0] ? [subjects[0].color ?? [], subjects[0].name].flat().join(' ') : lettering[0];
  const name = [isAsked === false ? [] : style, what ?? [], product ?? 'design']
    .flat()
    .join(' ')
    .replaceAll('_', ' ');
  return name.charAt(0).toUpperCase() + name.slice(1);
}
