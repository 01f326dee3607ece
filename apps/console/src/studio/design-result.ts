import { z } from 'zod';
import { gateVerdict, generation } from '#design/contracts';
import { artifactView, type JobView } from '#engine/contracts';

const designResult = z.object({
  artifacts: z.tuple([artifactView], artifactView),
  generation: generation.pick({
    model_id: true,
    prompt: true,
    negative_prompt: true,
    design: true,
    document: true,
    cloth: true,
    credits: true,
  }),
  alternatives: z.array(z.object({ layout: z.string(), preview: artifactView })).default([]),
  evaluation: gateVerdict.optional(),
});
export type DesignResult = z.infer<typeof designResult>;

/** The image pipeline's own fields of a result. An operator's pipeline may leave them out. */
export const designOf = (job: JobView | undefined): DesignResult | undefined =>
  designResult.safeParse(job?.result).data;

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
