import type { EngineClient } from '#engine/client';
import type { JobView } from '#engine/contracts';

/** What a server on the person's own machine can do besides. One that is reached over HTTP never has it. */
export interface LocalFiles {
  /** Uploads a file, or a snapshot of a folder as `request` concerns it, and gives the artifact's id. */
  upload(path: string, request: string): Promise<string>;
  /** Gives the paths that it wrote. */
  save(job: JobView, directory: string): Promise<string[]>;
}

/** The tools work only through the public API, as the caller, so that its rules of access are theirs too. */
export interface Desk {
  client: EngineClient;
  local?: LocalFiles;
  /** Where the person can open the links to files. */
  publicUrl?: string;
}
