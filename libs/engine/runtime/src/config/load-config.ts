import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import { LineCounter, parseDocument } from 'yaml';
import { CairnError, cleanText, isFields, type Fields } from '#engine/contracts';
import { parsePipelines, type Pipeline, type PipelineSource } from '#engine/pipeline';
import { Config } from './config.js';
import { parsedByBuild } from './parsed-by-build.js';

export interface ConfigFile {
  /** Under the configuration folder, with forward slashes. */
  name: string;
  path: string;
  text: string;
}

export const shippedDir = dirname(createRequire(import.meta.url).resolve('#config/pipeline_methods.yaml'));

/** The shipped files, then the operator's. */
function readConfigFiles(operatorDir?: string): ConfigFile[] {
  if (operatorDir !== undefined && !existsSync(operatorDir)) {
    throw new CairnError(
      'config.missing_dir',
      `CAIRN_CONFIG_DIR names ${operatorDir}, which does not exist.`,
    );
  }
  return [shippedDir, ...(operatorDir === undefined ? [] : [operatorDir])].flatMap((dir) =>
    filesIn(dir, /\.(ya?ml|md|txt|json)$/i).map((file) => ({
      ...file,
      text: decodeText(readFileSync(file.path)),
    })),
  );
}

export function filesIn(dir: string, wanted = /./): Omit<ConfigFile, 'text'>[] {
  return (
    readdirSync(dir, { recursive: true, encoding: 'utf8' })
      .sort()
      .map((relative) => ({ name: relative.replaceAll(sep, '/'), path: join(dir, relative) }))
      // Hidden entries are editors' backups, or the plumbing of a mounted ConfigMap.
      .filter(({ name }) => wanted.test(name) && !/(^|\/)\./.test(name))
      // A link that leads nowhere counts, so that reading it fails aloud.
      .filter(({ path }) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? true)
      .map(({ name, path }) => ({
        name: name.replace(/\.\w+$/, (extension) => extension.toLowerCase().replace('.yml', '.yaml')),
        path,
      }))
  );
}

export const isPipelineFile = ({ name }: Pick<ConfigFile, 'name'>): boolean =>
  /^(pipeline_methods|pipelines\/.+)\.yaml$/.test(name);

export const pipelineFiles = (operatorDir?: string): PipelineSource[] =>
  readConfigFiles(operatorDir)
    .filter(isPipelineFile)
    .map((file) => ({ ...file, value: parsedByBuild(file.text) }));

export function loadPipelines(operatorDir?: string, more: PipelineSource[] = []): Record<string, Pipeline> {
  return parsePipelines([...pipelineFiles(operatorDir), ...more]);
}

/** An operator's text file replaces the shipped one; a YAML file is laid over it, entry by entry. */
export function loadConfig(operatorDir?: string): Config {
  const files: Fields = {};
  for (const file of readConfigFiles(operatorDir)) {
    if (isPipelineFile(file)) continue;
    files[file.name] = file.name.endsWith('.yaml') ? overlay(files[file.name], readYaml(file), 2) : file.text;
  }
  return new Config(files);
}

/** Reads text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  let text: string;
  try {
    const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  return cleanText(text).replace(/\r\n?/g, '\n');
}

/** Several parts of a process load the configuration, and parsing it is most of that work. */
const parsedByText = new LRUCache<string, { value: unknown }>({ max: 500 });

function readYaml(file: ConfigFile): unknown {
  const parsed = parsedByText.get(file.text) ?? { value: parsedByBuild(file.text) ?? parseYaml(file) };
  parsedByText.set(file.text, parsed);
  return structuredClone(parsed.value);
}

function parseYaml({ path, text }: ConfigFile): unknown {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const [error] = document.errors;
  if (error) {
    throw new CairnError(
      'config.invalid',
      `${path}:${lineCounter.linePos(error.pos[0]).line}: ${error.message}.`,
    );
  }
  return document.toJS() ?? {};
}

function overlay(base: unknown, over: unknown, depth: number): unknown {
  if (depth === 0 || !isFields(base) || !isFields(over)) return over;
  const laid = Object.entries(over).map(
    ([key, value]) => [key, overlay(base[key], value, depth - 1)] as const,
  );
  return { ...base, ...Object.fromEntries(laid) };
}
