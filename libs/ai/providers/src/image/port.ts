import type { Size } from '#ai/contracts';
import type { CallOutcome, Fields } from '#engine/contracts';
import type { Endpoint } from '../http/endpoint.js';
import type { Failed, Unknown } from '../http/failures.js';

/** Optional inputs are set only when the model takes them. */
export interface ImageRequest {
  /** The provider's own name for the model. */
  model: string;
  prompt: string;
  size: Size;
  negativePrompt?: string;
  seed?: number;
  steps?: number;
  guidance?: number;
  transparent?: boolean;
  reference?: { png: Uint8Array; strength: number };
  /** The model's `provider_params`. */
  params: Fields;
  /** Reads a file of the configuration folder that `params` names. */
  readConfigFile: (name: string) => string;
}

export interface Charge {
  /** Only where the provider states it. */
  costUsd?: number;
  usage?: Record<string, number>;
}

/** A picture is ready: its bytes, or a link that will not last. */
export interface Ready extends Charge {
  kind: 'ready';
  source: Buffer | string;
}

export type Cancelled = Extract<CallOutcome, { kind: 'cancelled' }>;
export type Ending = Ready | Failed | Cancelled | Unknown;
export type Submission = Ending | { kind: 'accepted'; jobId: string };
export type JobState = Ending | { kind: 'working'; fraction?: number } | { kind: 'missing' };

/** A provider's wire protocol and nothing else. `drawImage` holds the rules that all of them share. */
export interface ImageAdapter {
  endpoint: Endpoint;
  /** One attempt. It throws when no answer came. `jobId` is ours, for a provider that takes one. */
  submit: (request: ImageRequest, jobId: string, signal: AbortSignal) => Promise<Submission>;
  /** Absent where the only way to a picture is the open request. */
  jobs?: ProviderJobs;
}

export interface ProviderJobs {
  namedByCaller: boolean;
  /** It throws when the provider did not say how the job stands. */
  look: (jobId: string, signal: AbortSignal) => Promise<JobState>;
  /** Asks the provider to stop; `look` shows whether it did. */
  cancel?: (jobId: string, signal: AbortSignal) => Promise<void>;
  /** Reports progress that is pushed rather than polled, until the signal aborts. */
  listen?: (jobId: string, onProgress: (fraction: number) => void, signal: AbortSignal) => Promise<void>;
}

export const dataUri = (png: Uint8Array): string =>
  `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
