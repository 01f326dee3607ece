import { z } from 'zod';
import { withoutCodeBlocks } from '../text.js';
import type { Project } from './project.js';

const tool = z.enum(['list', 'search', 'read']);

export interface Lookup {
  tool: z.infer<typeof tool>;
  argument: string;
}

export const MAX_LOOKUPS_AT_ONCE = 6;
const MAX_READ_CHARACTERS = 12_000;
const MAX_LISTED = 200;
const MAX_MATCHES = 40;
const MAX_LINE_CHARACTERS = 300;

/** The tools are plain text, so that any model and any server can use them, and one that ignores them loses nothing. */
export const LOOKUP_INSTRUCTIONS = `Before you write, you can look into the project. To do so, reply with nothing but requests, one to a line and at most ${MAX_LOOKUPS_AT_ONCE}:

To read a file, with line numbers (write PATH:120 to begin at line 120):
<read>PATH</read>

To find the lines that hold an exact text, in any letter case:
<search>TEXT</search>

To list a folder:
<list>FOLDER</list>

The results come in the next message. You have only a few turns, so ask for several things at once. Read what your answer depends on, and do not guess at a file that you could read. A reply with no request in it is your final answer, so if you need a file that you have not been shown, reply now with the request for it.`;

/** A request begins its line or ends it. Within a sentence, it is markup that a plan speaks of. */
const REQUEST =
  /<(list|search|read)>([^\n]{0,300}?)<\/\1>(?:(?=[ \t`]*(?:$|<))|(?<=^[ \t]*<\w+>[^<\n]*<\/\w+>))/gm;

/** What a reply asks for. Tags in a code block are part of a plan, unless the block is all that there is. */
export function lookupsIn(reply: string): Lookup[] {
  const prose = withoutCodeBlocks(reply);
  return [...(prose.length < 300 ? reply : prose).matchAll(REQUEST)]
    .map(([, name, argument = '']) => ({ tool: tool.parse(name), argument: argument.trim() }))
    .slice(0, MAX_LOOKUPS_AT_ONCE);
}

export const requestFor = ({ tool: name, argument }: Lookup): string => `<${name}>${argument}</${name}>`;

/** A path as the project lists it, however a model wrote it. */
export const tidyPath = (written: string): string =>
  written
    .trim()
    .replace(/^["'`]|["'`]$/g, '')
    .replaceAll('\\', '/')
    .replace(/^\.?\/+|^\.$/, '');

export function lookUp(project: Project, { tool: name, argument }: Lookup): string {
  if (name === 'search') return search(project, argument);
  if (name === 'list') return list(project, tidyPath(argument).replace(/(?<=[^/])$/, '/'));
  const [, path = '', from = '1'] = /^(.*?)(?::(\d+)(?:-\d+)?)?$/.exec(tidyPath(argument)) ?? [];
  return readFile(project, path, Number(from));
}

function some(lines: string[], most: number): string {
  const more = lines.length > most ? [`[and ${lines.length - most} more]`] : [];
  return [...lines.slice(0, most), ...more].join('\n');
}

function list({ files }: Project, folder: string): string {
  const within = files.filter((path) => path.startsWith(folder));
  const entries = new Set(within.map((path) => folder + path.slice(folder.length).replace(/\/.*/, '/')));
  return entries.size > 0 ? some([...entries].sort(), MAX_LISTED) : `There is no folder ${folder}`;
}

function search({ files, texts, all_text: isAll }: Project, text: string): string {
  const wanted = text.toLowerCase();
  if (wanted === '') return 'Give a text to search for.';
  const has = (line: string): boolean => line.toLowerCase().includes(wanted);
  const lines = texts
    .filter((file) => has(file.text))
    .flatMap(({ path, text: whole }) =>
      whole
        .split('\n')
        .flatMap((line, n) =>
          has(line) ? [`${path}:${n + 1}: ${line.trim().slice(0, MAX_LINE_CHARACTERS)}`] : [],
        ),
    );
  const found = [some(files.filter(has), 10), some(lines, MAX_MATCHES)].filter(Boolean).join('\n');
  return (
    (found || 'Nothing matches.') + (isAll ? '' : "\n[Only a part of the project's text can be searched.]")
  );
}

export function readFile(project: Project, path: string, from = 1, room = MAX_READ_CHARACTERS): string {
  const isIt = (other: string): boolean => other.normalize() === path.normalize();
  const file = project.texts.find((it) => isIt(it.path));
  if (!file)
    return project.files.some(isIt)
      ? `${path} exists, but is empty or its text was not sent.`
      : missing(project, path);

  const lines = file.text.trimEnd().split('\n');
  if (from > lines.length) return `There are only ${lines.length} lines of ${path}.`;
  const shown: string[] = [];
  let next = Math.max(from, 1);
  for (; next <= lines.length && room > 0; next += 1) {
    const line = `${next}: ${lines[next - 1]?.slice(0, 2000) ?? ''}`;
    room -= line.length + 1;
    shown.push(line);
  }
  if (next <= lines.length) shown.push(`[It has ${lines.length} lines, and goes on at ${path}:${next}]`);
  else if (file.cut) shown.push('[The rest of the file was not sent.]');
  return shown.join('\n');
}

function missing({ files }: Project, path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const alike = files.filter((other) => `/${other}`.endsWith(`/${name}`)).slice(0, 5);
  return `There is no file ${path}.${alike.length > 0 ? ` Of that name there are: ${alike.join(', ')}` : ''}`;
}
