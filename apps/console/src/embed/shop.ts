import { useEffect, useRef } from 'react';
import { z } from 'zod';
import type { JobView } from '#engine/contracts';

// The server lets only the sites in CAIRN_CORS_ORIGINS frame this page, so the parent is one of them.

const tokenMessage = z.object({ type: z.literal('cairn:token'), token: z.string() });

let shopOrigin: string | undefined;

/** Asks the shop's page for a token, and listens until the returned function is called. */
export function askForToken(onToken: (token: string) => void): () => void {
  const listen = ({ source, origin, data }: MessageEvent): void => {
    const token = tokenMessage.safeParse(data).data?.token;
    if (source !== parent || token === undefined) return;
    shopOrigin = origin;
    onToken(token);
  };
  addEventListener('message', listen);
  parent.postMessage({ type: 'cairn:token_needed' }, '*');
  return () => removeEventListener('message', listen);
}

/** Tells the shop when a job ends with its print files. Opening one that was finished before tells nothing. */
export function useTellingShop(job: JobView | undefined): void {
  const last = useRef<string>(undefined);
  useEffect(() => {
    if (!job) return;
    const { job_id, conversation_id, pipeline, status } = job;
    const now = `${job_id} ${status}`;
    const isNews = last.current !== undefined && last.current !== now;
    last.current = now;
    if (shopOrigin === undefined || !isNews || status !== 'COMPLETED') return;
    parent.postMessage({ type: 'cairn:confirmed', job_id, conversation_id, pipeline }, shopOrigin);
  }, [job]);
}
