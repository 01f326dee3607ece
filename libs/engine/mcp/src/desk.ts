import type { EngineClient } from '#engine/client';
import type { JobView } from '#engine/contracts';

/** What a server on the person's own machine can do besides. One that is reached over HTTP never has it. */
export interface LocalFiles {
  /** Uploads a file, or a snapshot of a folder as the message concerns it, and gives the context that names it. */
  upload(
    path: string,
    request: { pipeline: string; field: string; message: string },
  ): Promise<Record<string, string>>;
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
