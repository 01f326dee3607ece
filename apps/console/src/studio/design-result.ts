import { z } from 'zod';
import { artifactView, gateVerdict, generation, type JobView } from '#contracts';

const designResult = z.object({
  artifacts: z.tuple([artifactView], artifactView),
  generation: generation.pick({ model_id: true, prompt: true, negative_prompt: true, design: true }),
  evaluation: gateVerdict.optional(),
});
export type DesignResult = z.infer<typeof designResult>;

/** The image pipeline's own fields of a result. An operator's pipeline may leave them out. */
export const designOf = (job: JobView | undefined): DesignResult | undefined =>
  designResult.safeParse(job?.result).data;

/** "Retro fox t-shirt". */
export function nameOf({ generation: { design } }: DesignResult): string {
  const { style, subjects, text_content: lettering, product_type: product } = design;
  const what = subjects.slice(0, 2).map(({ name, color }) => (color ? `${color} ${name}` : name));
  const name = [style, what.join(' and ') || lettering[0], product ?? 'design']
    .join(' ')
    .replaceAll('_', ' ');
  return name.charAt(0).toUpperCase() + name.slice(1);
}
