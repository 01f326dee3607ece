import { basename } from 'node:path';
import { z } from 'zod';
import type { CairnClient } from '#client';
import { artifactId, fields, type Fields } from '#engine/contracts';
import { readTextFile } from './text-input.js';

type Section = 'options' | 'context';

const section = z.object({ properties: z.record(z.string(), fields) });
const inputSchema = z.object({ properties: z.object({ options: section, context: section }) });

/** Reads `KEY=VALUE` flags as their pipeline declares them, so that a version of 2.10 stays text. */
export async function readDeclared(
  client: CairnClient,
  pipeline: string,
  given: Record<Section, Record<string, string> | undefined>,
): Promise<Record<Section, Fields>> {
  const read: Record<Section, Fields> = { options: {}, context: {} };
  if (!given.options && !given.context) return read;
  const view = (await client.pipelines()).find(({ name }) => name === pipeline);
  const declared = inputSchema.safeParse(view?.input_schema).data?.properties;
  for (const name of ['options', 'context'] as const) {
    for (const [key, text] of Object.entries(given[name] ?? {})) {
      const { type, format } = declared?.[name].properties[key] ?? {};
      if (format === 'artifact' && !artifactId.safeParse(text).success)
        read[name][key] = (await client.upload(new Blob([await readTextFile(text)]), basename(text))).id;
      else read[name][key] = type === 'string' ? text : jsonOrText(text);
    }
  }
  return read;
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
