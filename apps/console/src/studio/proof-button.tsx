import { useMutation } from '@tanstack/react-query';
import { FileSignature } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../api/session.js';
import { Failure } from '../ui/states.js';
import type { DesignResult } from './design-result.js';

/** Saves the proof of each of a design's products. A link cannot send a token, so they are fetched. */
export function ProofButton({ design: { jobId, generation } }: { design: DesignResult }): ReactNode {
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      for (const product of [undefined, ...(generation.set ?? []).map((member) => member.product)]) {
        const file = await client.proof(jobId, { product });
        const href = URL.createObjectURL(file);
        Object.assign(document.createElement('a'), { href, download: file.name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      }
    },
  });
  return (
    <>
      <button
        className="button small"
        aria-label="Download proof"
        disabled={isPending}
        onClick={() => mutate()}
      >
        <FileSignature /> Proof
      </button>
      <Failure error={error} />
    </>
  );
}
