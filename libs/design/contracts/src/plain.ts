// The values that a client needs. They load no schema, which keeps zod out of a shop's page.
import type { Address } from '#engine/contracts/plain';

/** Where the design product's own routes are. */
export const designAddresses = {
  mockup: 'GET /jobs/{job_id}/mockup',
  proof: 'GET /jobs/{job_id}/proof',
  openAiGenerate: 'POST /v1/images/generations',
  openAiEdit: 'POST /v1/images/edits',
  openAiModels: 'GET /v1/models',
  catalog: 'GET /catalog',
  sample: 'GET /catalog/sample',
} as const satisfies Record<string, Address>;
