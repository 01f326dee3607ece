import type { z } from 'zod';
import { CairnError, parseOrThrow, type Fields } from '#engine/contracts';

/** Configuration files by their path under `config/`: YAML as parsed values, anything else as text. */
export class Config {
  private readonly parsed = new Map<string, WeakMap<z.ZodType, unknown>>();

  constructor(readonly files: Readonly<Fields>) {}

  /** A YAML file, checked once per schema. */
  read<T>(path: string, schema: z.ZodType<T>): T {
    const bySchema = this.parsed.get(path) ?? new WeakMap<z.ZodType, unknown>();
    this.parsed.set(path, bySchema);
    if (!bySchema.has(schema))
      bySchema.set(schema, parseOrThrow(schema, this.file(path), 'config.invalid', path));
    return bySchema.get(schema) as T;
  }

  text(path: string): string {
    const content = this.file(path);
    if (typeof content !== 'string') throw new CairnError('config.invalid', `${path} is not a text file.`);
    return content;
  }

  private file(path: string): unknown {
    if (Object.hasOwn(this.files, path)) return this.files[path];
    throw new CairnError(
      'config.missing_file',
      `The file ${path} is missing. Put it in CAIRN_CONFIG_DIR, and list it under the pipeline's "uses".`,
    );
  }
}
