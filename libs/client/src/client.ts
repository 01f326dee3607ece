import type {
  BatchOperation,
  CatalogView,
  MockupQuery,
  Operation,
  Preview,
  ProofQuery,
  SampleQuery,
} from '#design/contracts';
import { designAddresses } from '#design/contracts/plain';
import { EngineClient, withJson, type JobName, type MoveOptions } from '#engine/client';
import type { GenerateRequest, JobView } from '#engine/contracts';
import { addresses, targetOf } from '#engine/contracts/plain';

/** Cairn's API, for browsers and Node. */
export class CairnClient extends EngineClient {
  preview(request: GenerateRequest): Promise<Preview> {
    return this.read(withJson(targetOf(addresses.preview), request));
  }

  /** Changes the presented design or batch exactly. The answer is its next version. */
  operate(job: JobName, operations: Operation[] | BatchOperation[], options?: MoveOptions): Promise<JobView> {
    return this.message(job, { operations }, options);
  }

  /** A presented design on its product, as a PNG file. */
  mockup(jobId: string, query: MockupQuery = {}): Promise<File> {
    return this.drawn('mockup', jobId, query);
  }

  /** One page for the customer to sign, as a PDF file. The design need not be confirmed. */
  proof(jobId: string, query: ProofQuery = {}): Promise<File> {
    return this.drawn('proof', jobId, query);
  }

  catalog(): Promise<CatalogView> {
    return this.read(targetOf(designAddresses.catalog));
  }

  /** A small picture of a style or a character, or null when the composer cannot draw it. */
  async sample(query: Partial<SampleQuery>): Promise<Blob | null> {
    const response = await this.transport.send({ ...targetOf(designAddresses.sample), query });
    return response.status === 204 ? null : response.blob();
  }

  private async drawn(kind: 'mockup' | 'proof', jobId: string, query: MockupQuery): Promise<File> {
    const response = await this.transport.send({ ...targetOf(designAddresses[kind], jobId), query });
    const name =
      /filename\*=UTF-8''(.+)/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? kind;
    const blob = await response.blob();
    return new File([blob], decodeURIComponent(name), { type: blob.type });
  }
}
