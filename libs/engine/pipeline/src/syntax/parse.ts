import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  type Document,
} from 'yaml';
import type { z } from 'zod';
import { CairnError, messageOf, type Fields } from '#engine/contracts';
import { descendants, pipelineFaults, suggest, type Fault, type Path } from './faults.js';
import { spellsOut } from './limits.js';
import { referencesOf, type Reference } from './references.js';
import * as schema from './schema.js';

export interface PipelineSource {
  path: string;
  text: string;
  /** What the text holds, where it has been parsed already. */
  value?: unknown;
}

interface ParsedFile {
  pipelines: Record<string, schema.Pipeline>;
  /** Words a fault as `file:line: detail`. */
  describe: (fault: Fault) => string;
}

/** Reads pipeline files. A later file replaces an earlier one's pipeline of the same name. */
export function parsePipelines(sources: readonly PipelineSource[]): Record<string, schema.Pipeline> {
  const files = sources.map(parseFile);
  const pipelines = Object.fromEntries(files.flatMap((file) => Object.entries(file.pipelines)));
  const faults = files.flatMap((file) =>
    Object.keys(file.pipelines)
      .filter((name) => pipelines[name] === file.pipelines[name])
      .flatMap((name) => [...pipelineFaults(name, pipelines)].map(file.describe)),
  );
  if (faults.length > 0) throw invalid(faults);
  return pipelines;
}

/** Each outside name in a file, with its pipeline and a way to word a fault at its line. */
export function referencesIn(
  source: PipelineSource,
): (Reference & { pipeline: schema.Pipeline; describe: (detail: string) => string })[] {
  const { pipelines, describe } = parseFile(source);
  return Object.entries(pipelines).flatMap(([name, pipeline]) =>
    referencesOf(pipeline, ['pipelines', name]).map((reference) => ({
      ...reference,
      pipeline,
      describe: (detail: string) => describe({ path: reference.path, detail }),
    })),
  );
}

export const pipelineNamesIn = (source: PipelineSource): string[] => Object.keys(parseFile(source).pipelines);

/** The actions for any pipeline that read `models.yaml` and `safety.yaml`, which need then not be listed under `uses`. */
const MODEL_ACTIONS = ['genplan.ask_model', 'safety.check', 'safety.gate', 'safety.gate_replies'];

/** Gathers a pipeline, its children and the files that they use. */
export function definitionOf(
  name: string,
  all: Record<string, schema.Pipeline>,
  files: Fields,
): schema.Definition {
  const needed = descendants(name, all).add(name);
  const pipelines = Object.entries(all).filter(([key]) => needed.has(key));
  const uses = pipelines.flatMap(([, pipeline]) => pipeline.uses);
  if (MODEL_ACTIONS.some((action) => spellsOut(pipelines, action))) uses.push('models.yaml', 'safety.yaml');
  const used = (path: string): boolean =>
    uses.some((use) => (use.endsWith('/') ? path.startsWith(use) : path === use));
  return {
    pipelines: Object.fromEntries(pipelines),
    files: Object.fromEntries(Object.entries(files).filter(([path]) => used(path))),
  };
}

const invalid = (faults: string[]): CairnError =>
  new CairnError('pipeline.invalid', [...new Set(faults)].slice(0, 20).join('\n'));

/** What copying from a page or a chat leaves behind, and the parser's own words would never name. */
function pasteHint(text: string): string {
  if (/^```/m.test(text)) return 'Remove the ``` lines around the YAML.';
  return /^ *\u00a0|:\u00a0/m.test(text) ? 'The file has no-break spaces: replace them with plain ones.' : '';
}

export function parseFile(source: PipelineSource): ParsedFile {
  let yaml: Yaml | undefined;
  const read = (): Yaml => (yaml ??= readYaml(source));
  const describe = (fault: Fault): string => read().at(offsetOf(read().document, fault.path), fault.detail);
  const parsed = schema.pipelineFile.safeParse(source.value ?? read().value, { reportInput: true });
  if (!parsed.success)
    throw invalid(parsed.error.issues.flatMap((issue) => schemaFaults(issue, [])).map(describe));
  return { pipelines: parsed.data.pipelines, describe };
}

interface Yaml {
  document: Document;
  value: unknown;
  /** Words a fault at an offset of the text. */
  at: (offset: number, detail: string) => string;
}

function readYaml({ path, text }: PipelineSource): Yaml {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const at = (offset: number, detail: string): string =>
    `${path}:${lineCounter.linePos(offset).line}: ${detail.trim()}`;
  const [syntaxError] = document.errors;
  if (syntaxError) throw invalid([at(syntaxError.pos[0], `${syntaxError.message}. ${pasteHint(text)}`)]);
  try {
    return { document, at, value: document.toJS() ?? {} };
  } catch (error) {
    const alias = /: (\S+)$/.exec(messageOf(error))?.[1];
    throw invalid([at(Math.max(0, text.indexOf(`*${alias ?? ''}`)), `${messageOf(error)}.`)]);
  }
}

const stepSchemas = [
  schema.actionStep,
  schema.askStep,
  schema.childStep,
  schema.waitStep,
  schema.confirmStep,
  schema.endStep,
  schema.parallelGroup,
];
const knownKeys = [
  ...new Set([schema.pipeline, ...stepSchemas].flatMap(({ shape }) => Object.keys(shape))),
  ...['steps', 'back_to', 'limit', 'at_limit', 'message', 'on_reject', 'edit_from', 'by', 'edits'],
  ...['each', 'in', 'as', 'at_once', 'keep', 'instead', 'signal', 'from'],
];

function schemaFaults(issue: z.core.$ZodIssue, within: Path): Fault[] {
  const path = [...within, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => {
      const hint = knownKeys.includes(key) ? '' : suggest(key, knownKeys).replace(/^Use one of.*/, '');
      return { path: [...path, key], detail: `"${key}" does not belong here. ${hint}` };
    });
  }
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    // Of the kinds of step, the writer meant the one that fits best.
    const [nearest = []] = issue.errors
      .map((issues) => issues.flatMap((inner) => schemaFaults(inner, path)))
      .sort((a, b) => a.length - b.length);
    return nearest;
  }
  const field = path.length > 0 ? `"${String(path.at(-1))}"` : 'The file';
  const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
  return [{ path, detail: issue.input === undefined ? `${field} is missing.` : `${field}: ${message}.` }];
}

/** Follows a path as far as the document has it, through aliases and merges. */
function offsetOf(document: Document, path: Path): number {
  const resolve = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  const child = (parent: unknown, key: PropertyKey): { place: unknown; node: unknown } | undefined => {
    if (!isMap(parent)) {
      const item = isCollection(parent) ? parent.get(key, true) : undefined;
      return item === undefined ? undefined : { place: item, node: resolve(item) };
    }
    const named = (name: PropertyKey): (typeof parent.items)[number] | undefined =>
      parent.items.find(
        (pair) => isScalar(pair.key) && (pair.key.value === name || pair.key.source === name),
      );
    const [own, merged] = [named(key), named('<<')];
    return own ? { place: own.key, node: resolve(own.value) } : merged && child(resolve(merged.value), key);
  };

  let [node, offset]: [unknown, number] = [document.contents, 0];
  for (const key of path) {
    const found = child(node, key);
    if (!found) break;
    node = found.node;
    if (isNode(found.place)) offset = found.place.range?.[0] ?? offset;
  }
  return offset;
}
