import { bullets, withoutCodeBlocks } from '../text.js';
import { tidyPath } from './lookups.js';
import type { Project } from './project.js';

export interface Reference {
  kind: 'path' | 'symbol';
  name: string;
}

/** A plan of any length is read this far. */
const MAX_CHARACTERS = 200_000;
const MAX_FLAGGED = 50;
const WORD = /[\p{L}\p{N}_$@.+/\\[\]-]+(?::\d+)?/gu;
const IDENTIFIER = /[A-Za-z_$][\w$]*/g;
const USUAL_EXTENSIONS = 'ts tsx js jsx py go rs java rb md json yaml yml toml sql css html sh'.split(' ');
/** A name in code, such as `toCsv()`, `Order.total_due` or `exportRows(rows)`, and not a phrase or a command. */
const SYMBOL = /^([A-Za-z_$][\w$]*(?:(?:\.|::|#)[A-Za-z_$][\w$]*)*)(\(.*)?$/;
const COMPOUND = /[a-z\d][A-Z]|[^\W_]_[^\W_]/;

const NEW_AFTER =
  /^[`*\s]*(?:\([^()]*\)[`*\s]*)?(?:[([:—–-]|is|are)\s*[*_]*(?:an? )?(?:new|created?|to be created)\b/i;
const NEW_BEFORE =
  /\b(?:new|creates?|introduces?|(?:rename|move)[ds]? .{1,200} to)(?: (?:an?|the|new|\w+ file|file|folder|module|function|class|method|type))*[:*\s]*`?$/i;
const NEW_CELL = /\|[\s*`]*(?:new|created?|add(?:ed)?)(?: file)?[\s*`]*\|/i;

const withoutPlace = (word: string): string => tidyPath(word.replace(/:\d+(?:[-:]\d+)?$|#L\d+.*$/, ''));
const unwrapped = (word: string): string => word.replace(/^\[(?![^/]*\]\/)|[.\]]+$/g, '');
const extensionOf = (path: string): string => /[^/.]\.([a-z]\w{0,9})$/.exec(path)?.[1] ?? '';

/** The project's files that a text names, the most often named first, each with the first line that it points to. */
export function citedIn(text: string, { texts }: Project): { path: string; line: number }[] {
  const known = new Set(texts.map(({ path }) => path));
  const cited = new Map<string, { path: string; line: number; times: number }>();
  for (const word of text.slice(0, MAX_CHARACTERS).replaceAll('\\n', ' ').match(WORD) ?? []) {
    const path = withoutPlace(unwrapped(word));
    if (!known.has(path)) continue;
    const { line = 0, times = 0 } = cited.get(path) ?? {};
    cited.set(path, { path, line: line || Number(/:(\d+)$/.exec(word)?.[1] ?? 0), times: times + 1 });
  }
  return [...cited.values()].sort((a, b) => b.times - a.times);
}

/**
 * The paths and symbols that a plan names, which the project lacks and the plan nowhere marks as new. The request's
 * own names stand. Nothing is flagged that could be in a part of the project that was not sent.
 */
export function unknownReferences(plan: string, request: string, project: Project): Reference[] {
  const text = plan.slice(0, MAX_CHARACTERS);
  const mentions = mentionsIn(withoutCodeBlocks(text), project);
  const fresh = mentions.filter(({ isNew }) => isNew);
  const paths = [...project.files, ...fresh.map(({ name }) => name)]
    .map((path) => `/${path.normalize()}/`)
    .join('\n');
  const declaredNew = text.match(/^.{0,300}(?:\/\/|#|--) *new\b/gim) ?? [];
  const sources = [
    ...project.texts.map((file) => file.text),
    ...declaredNew,
    ...fresh.map(({ name }) => name),
    paths,
  ];
  const words = new Set(sources.flatMap((source) => [...new Set(source.match(IDENTIFIER))]));

  const exists = ({ kind, name }: Reference): boolean =>
    kind === 'symbol'
      ? !project.all_text || (name.match(IDENTIFIER) ?? []).every((part) => words.has(part))
      : !project.complete ||
        paths.includes(`/${name.normalize().replace(/^(?:\.\.\/)+|\/$/g, '')}/`) ||
        isImported(name, project);
  const distinct = new Map(mentions.map(({ kind, name }) => [name, { kind, name }]));
  return [...distinct.values()]
    .filter((it) => !request.includes(it.name) && !exists(it))
    .slice(0, MAX_FLAGGED);
}

/** Such as `./rows.js` for rows.ts, or a file that the program writes. */
const isImported = (name: string, { texts }: Project): boolean =>
  texts.some(({ text }) => text.includes(`${name}'`) || text.includes(`${name}"`));

function mentionsIn(markdown: string, { files }: Project): (Reference & { isNew: boolean })[] {
  const extensions = new Set([...USUAL_EXTENSIONS, ...files.map(extensionOf).filter(Boolean)]);
  const folders = new Set(files.flatMap((path) => path.split('/').slice(0, -1)));
  const referenceIn = (word: string, isCode: boolean, isCell: boolean): Reference | undefined => {
    const path = withoutPlace(word);
    const [first = '', ...rest] = path.split('/');
    const isWord =
      /^[^\s*{}<>()|:=,]+$/.test(path) &&
      !word.startsWith('/') &&
      !/^\w[\w-]*\.(?:com|org|io|dev|net)\//.test(path);
    const isFile = extensions.has(extensionOf(path));
    // Outside code, "Node.js" and "and/or" are words.
    const isPath = isCode
      ? isFile || (rest.length > 0 && folders.has(first))
      : isFile && (isCell || folders.has(first) || rest.length > 1);
    if (isWord && isPath) return { kind: 'path', name: path };
    const [, name, call] = (isCode && SYMBOL.exec(word)) || [];
    return name && (call ?? COMPOUND.test(name)) ? { kind: 'symbol', name } : undefined;
  };
  const token = new RegExp(`\`([^\`]+)\`|https?://\\S+|${WORD.source}`, 'gu');
  return markdown.split('\n').flatMap((line) => {
    let isFirst = true;
    return [...line.matchAll(token)].flatMap(({ 0: whole, 1: code, index }) => {
      const [before, after] = [line.slice(Math.max(0, index - 300), index), line.slice(index + whole.length)];
      const isCell = /\|\s*$/.test(before) && /^\s*\|/.test(after);
      const reference = referenceIn(code?.trim() ?? unwrapped(whole), code !== undefined, isCell);
      if (!reference) return [];
      // A row that creates a file says so of its first name alone: the others may be what it is to use.
      const isNew = NEW_AFTER.test(after) || NEW_BEFORE.test(before) || (isFirst && NEW_CELL.test(line));
      isFirst = false;
      return [{ ...reference, isNew }];
    });
  });
}

export const listOfUnknown = (unknown: Reference[]): string =>
  bullets(unknown.map(({ kind, name }) => `\`${name}\` (${kind})`));

export const withUnknownNoted = (plan: string, unknown: Reference[]): string =>
  [
    plan.trimEnd(),
    '## Not found in the project',
    'Cairn checked this plan against the files that were sent. These are not in them, and the plan does not mark them as new.',
    `${listOfUnknown(unknown)}\n`,
  ].join('\n\n');
