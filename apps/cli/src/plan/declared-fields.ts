import { basename } from 'node:path';
import { z } from 'zod';
import type { CairnClient } from '#client';
import { artifactId, fields, isFields, type Fields } from '#engine/contracts';
import { uploadFile } from '../jobs/files.js';
import { readTextFile } from './text-input.js';

type Section = 'options' | 'context';

const section = z.object({ properties: z.record(z.string(), fields) });
const inputSchema = z.object({ properties: z.object({ options: section, context: section }) });

export async function declaredFields(
  client: CairnClient,
  pipeline: string,
): Promise<Record<Section, z.infer<typeof section>> | undefined> {
  const view = (await client.pipelines()).find(({ name }) => name === pipeline);
  return inputSchema.safeParse(view?.input_schema).data?.properties;
}

/** Reads `KEY=VALUE` flags as their pipeline declares them, so that a version of 2.10 stays text. */
export async function readDeclared(
  client: CairnClient,
  pipeline: string,
  given: Record<Section, Record<string, string[]> | undefined>,
): Promise<Record<Section, Fields>> {
  const read: Record<Section, Fields> = { options: {}, context: {} };
  if (!given.options && !given.context) return read;
  const declared = await declaredFields(client, pipeline);
  for (const name of ['options', 'context'] as const) {
    for (const [key, texts] of Object.entries(given[name] ?? {}))
      read[name][key] = await readField(client, declared?.[name].properties[key] ?? {}, texts);
  }
  return read;
}

/** A list is given as JSON, or an item at a time. Of any other field, the last value stands. */
async function readField(
  client: CairnClient,
  { type, format, items, archive }: Fields,
  texts: string[],
): Promise<unknown> {
  const text = texts.at(-1) ?? '';
  if (type === 'array' && !Array.isArray(jsonOrText(text))) {
    const list: unknown[] = [];
    for (const item of texts) list.push(await readField(client, isFields(items) ? items : {}, [item]));
    return list;
  }
  if (format === 'artifact' && !artifactId.safeParse(text).success)
    return archive === true
      ? uploadFile(client, text)
      : (await client.upload(new Blob([await readTextFile(text)]), basename(text))).id;
  return type === 'string' ? text : jsonOrText(text);
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
