import { onTestFinished } from 'vitest';
import { EventLog, type BucketAccess } from '#engine/event-log';
import { readExport } from '../../apps/cli/src/store/export-file.js';
import { createDatabase } from '../support/servers.js';
import { STORED_LOGS } from './stored-logs.js';

export const LATEST_LOG = STORED_LOGS.at(-1)!.path;

export async function emptyLog(bucket?: BucketAccess) {
  const url = await createDatabase();
  const log = await EventLog.open({ url }, bucket);
  onTestFinished(() => log.close());
  return Object.assign(log, { url });
}

/** A log that holds the latest stored jobs, and a way to find each by how it was left. */
export async function filledLog(bucket?: BucketAccess) {
  const log = await emptyLog(bucket);
  await log.import(readExport(LATEST_LOG));
  const find = async (left: string) => {
    const [key] = await log.index.find({ metadata: { left } }, { order: 'oldest_first', limit: 1 });
    return key && log.read.job(key.id);
  };
  return { log, find };
}

export const note = (text: string) => ({
  name: 'note.txt',
  role: 'upload',
  media_type: 'text/plain',
  bytes: Buffer.from(text),
});
