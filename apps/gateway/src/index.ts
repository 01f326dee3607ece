import { designGateway } from '#design/gateway';
import { dialogueNamedBy, gatewayService, Products } from '#engine/gateway';
import type { Pipeline } from '#engine/pipeline';

const products = new Products([designGateway]);

export const gateway = gatewayService(products);

/** Refuses a pipeline whose dialogue no product brings. */
export function checkDialogues(pipelines: Record<string, Pipeline>): void {
  for (const [name, pipeline] of Object.entries(pipelines)) dialogueNamedBy(name, pipeline, products);
}
