import {
  catalogView,
  preview,
  type CatalogView,
  type Operation,
  type Preview,
  type SampleQuery,
} from '#design/contracts';
import { EngineClient, postJson, type JobName, type MoveOptions } from '#engine/client';
import type { GenerateRequest, JobView } from '#engine/contracts';

/** Cairn's API, for browsers and Node. */
export class CairnClient extends EngineClient {
  preview(request: GenerateRequest): Promise<Preview> {
    return this.read(preview, postJson('/chat/preview', request));
  }

  /** Changes the presented design exactly. The answer is its next version. */
  operate(job: JobName, operations: Operation[], options?: MoveOptions): Promise<JobView> {
    return this.message(job, { operations }, options);
  }

  catalog(): Promise<CatalogView> {
    return this.read(catalogView, { method: 'GET', path: '/catalog' });
  }

  /** A small picture of a style or a character, or null when the composer cannot draw it. */
  async sample(query: Partial<SampleQuery>): Promise<Blob | null> {
    const response = await this.transport.send({ method: 'GET', path: '/catalog/sample', query });
    return response.status === 204 ? null : response.blob();
  }
}
