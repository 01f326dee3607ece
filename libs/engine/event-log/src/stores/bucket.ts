import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { CairnError, messageOf } from '#engine/contracts';

export interface BucketAccess {
  /** The bucket's own address, in either style, with any prefix for the keys as its path. */
  url: string;
  region: string;
  accessKey: string;
  secretKey: string;
}

const PATIENCE_MS = 3000;
const REQUEST_LIMIT_MS = 60_000;

/** An S3 bucket. It uses the credentials that it is given, and looks for no others. */
export class Bucket {
  constructor(private readonly access: BucketAccess) {}

  async put(key: string, bytes: Uint8Array, patienceMs?: number): Promise<void> {
    await this.send('PUT', key, bytes, patienceMs);
  }

  get(key: string): Promise<Buffer> {
    return this.send('GET', key);
  }

  async delete(key: string): Promise<void> {
    await this.send('DELETE', key);
  }

  /** Tries all three rights, so that a wrong setting shows at the start and not after a paid call. */
  async check(): Promise<void> {
    const key = `check-${randomUUID()}`;
    await this.put(key, Buffer.from('cairn'));
    await this.get(key).finally(() => this.delete(key));
  }

  private async send(
    method: string,
    key: string,
    body?: Uint8Array,
    patienceMs = PATIENCE_MS,
  ): Promise<Buffer> {
    const giveUpAt = Date.now() + patienceMs;
    for (let delayMs = 200; ; delayMs = Math.min(delayMs * 2, 2000)) {
      const { status, content } = await this.once(method, key, body);
      if (status >= 200 && status < 300) return content;
      const cause = status === 0 ? content.toString() : `${status} ${errorCodeIn(content)}`.trim();
      if (cause === '404 NoSuchKey' && method === 'DELETE') return content;
      if (cause === '404 NoSuchKey') {
        const detail = `The bucket has no object ${key}. Check CAIRN_S3_URL, or restore the object from a backup.`;
        throw new CairnError('artifact_not_found', detail);
      }
      if (status !== 0 && status !== 429 && status < 500) {
        const detail = `The bucket refused a ${method} (${cause}). Check the CAIRN_S3_* settings.`;
        throw new CairnError('bucket_refused', detail);
      }
      if (Date.now() + delayMs > giveUpAt)
        throw new CairnError('service_unavailable', `The bucket cannot be reached (${cause}).`);
      await sleep(delayMs);
    }
  }

  /** Status 0 stands for no answer, with the reason as its content. */
  private async once(
    method: string,
    key: string,
    body: Uint8Array | undefined,
  ): Promise<{ status: number; content: Buffer }> {
    const { url: base, region, accessKey: accessKeyId, secretKey: secretAccessKey } = this.access;
    // With the hash signed, the server refuses a body that was damaged on the way.
    const hash = createHash('sha256').update(body ?? '');
    const { url, headers } = await new AwsV4Signer({
      method,
      url: `${base.replace(/\/+$/, '')}/${key}`,
      headers: { 'x-amz-content-sha256': hash.digest('hex') },
      service: 's3',
      region,
      accessKeyId,
      secretAccessKey,
    }).sign();
    try {
      const signal = AbortSignal.timeout(REQUEST_LIMIT_MS);
      const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
      return { status: response.status, content: Buffer.from(await response.arrayBuffer()) };
    } catch (error) {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      return { status: 0, content: Buffer.from(messageOf(cause)) };
    }
  }
}

const errorCodeIn = (xml: Buffer): string => /<Code>(\w+)<\/Code>/.exec(xml.toString())?.[1] ?? '';
