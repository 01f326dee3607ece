import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { CairnError, type Fields } from '#engine/contracts';
import { DEFAULT_EXCERPT_KB } from '#planning/rules';
import { withClient } from '../connection/connect.js';
import { withConductFlags } from '../jobs/design-commands.js';
import { amount, pairs, repeatedPairs, wholeNumber } from '../terminal/arguments.js';
import { printJson, printTable, tell } from '../terminal/output.js';
import { readDeclared } from './declared-fields.js';
import { pathIn, readIfThere } from './plan-files.js';
import { takeProject, uploadProject, type TakenProject } from './project-snapshot.js';
import { requireWorkers } from './require-workers.js';
import { takeUp, type TakeUpFlags } from './take-up.js';
import { readRequest, readTextFile } from './text-input.js';

interface PlanFlags extends TakeUpFlags {
  file?: string;
  project?: string;
  excerptKb: number;
  excerptsOnly?: true;
  listFiles?: true;
  execute?: true;
  preview?: true;
  backend?: Record<string, string>;
  prompt?: Record<string, string>;
  option?: Record<string, string[]>;
  context?: Record<string, string[]>;
  metadata?: Record<string, string>;
  mode?: 'auto' | 'plan';
  prefix?: string;
  parallel: boolean;
  debateMode?: number;
  brainstormDepth?: string;
  depth?: string;
  timeout?: number;
  budget?: number;
}

/** The texts to upload, by the context field that is to name each. */
type Uploads = Record<string, { name: string; text: string }>;

const EXAMPLES = `
Examples:
  cairn plan consensus 'Add CSV export' --project . -o plans
  cairn plan master_plan --memory memory --project . --backend sun_tzu=openai/MODEL
  cairn plan research --file goal.md`;

export function addPlanCommand(program: Command): void {
  withConductFlags(program.command('plan'))
    .description('run a planning pipeline, or one of your own, and save its files')
    .argument('<pipeline>', 'consensus, master_plan, research, or your own')
    .argument('[request...]', 'without it, the request comes from --file or standard input')
    .option('-f, --file <path>', 'read the request from a file')
    .option('--project <dir>', 'send this folder, zip, tar or tgz, without ignored files and secrets')
    .option(
      '--excerpt-kb <size>',
      "how much of the project's text the first prompts hold, at most 400; 0 sends no text at all",
      wholeNumber,
      DEFAULT_EXCERPT_KB,
    )
    .option('--excerpts-only', "send no more of the project's text than those excerpts")
    .option('--list-files', 'list what --project would send and leave out, and start nothing')
    .option('--preview', 'show the safety verdict, gate and cost as JSON, and start nothing')
    .option('--backend <[stage=]provider/model>', "a stage's model, or the default; repeatable", backends)
    .option('--timeout <seconds>', 'for each stage (default: 900)', wholeNumber)
    .option('--budget <usd>', 'the most that the job may spend', amount)
    .option('--prefix <prefix>', "consensus: the start of the files' names (default: the time)")
    .option('--no-parallel', 'consensus: run the critique, then the reducer')
    .option(
      '--prompt <stage=file>',
      'consensus: your own Markdown for a stage or the guideline; repeatable',
      pairs,
    )
    .option('--memory <dir>', 'master_plan: the folder of vision.md, MEMORY.md and master-plan.md')
    .option(
      '--debate-mode <1|2|3>',
      'master_plan: no debate, one pass (default), or up to three rounds',
      wholeNumber,
    )
    .option('--brainstorm-depth <depth>', 'master_plan: light, standard (default) or deep')
    .option('--depth <depth>', 'research: surface, moderate or deep')
    .option('--execute', 'research: carry the plan out, and write a report')
    .addOption(new Option('--mode <mode>', 'auto never asks; plan always does').choices(['auto', 'plan']))
    .option('--option <key=value>', 'any other option, as JSON or text; repeatable', repeatedPairs)
    .option(
      '--context <key=value>',
      'a field of the context, or a file for one that takes an upload; repeat a key for a list',
      repeatedPairs,
    )
    .option('--metadata <key=value>', 'your own label on the job; repeatable', pairs)
    .addHelpText('after', EXAMPLES)
    .action(plan);
}

async function plan(pipeline: string, words: string[], flags: PlanFlags): Promise<void> {
  if (flags.listFiles)
    return listFiles(
      flags.file === undefined ? words.join(' ') : await readRequest(words, flags.file),
      flags,
    );
  const uploads = { ...(await memoryUploads(flags.memory)), ...(await promptUploads(flags.prompt)) };
  const message =
    (await readRequest(words, flags.file)) || (uploads.vision ? 'Plan what the vision describes.' : '');
  if (message === '') {
    const vision = flags.memory === undefined ? '' : `, or put a vision.md in ${flags.memory}`;
    throw new CairnError(
      'invalid_request',
      `The request is empty. Give it as an argument, with --file or on standard input${vision}.`,
    );
  }
  const taken =
    flags.project === undefined
      ? undefined
      : await takeProject(flags.project, `${message} ${uploads.vision?.text ?? ''}`, flags.excerptKb);

  if (!flags.preview) await requireWorkers(pipeline);
  await withClient(async (client) => {
    const { context, options } = await readDeclared(client, pipeline, {
      context: flags.context,
      options: flags.option,
    });
    for (const [field, { name, text }] of Object.entries(uploads))
      context[field] = (await client.upload(new Blob([text]), name)).id;
    if (taken) {
      const sent = await uploadProject(client, taken, {
        pipeline,
        field: 'project',
        withFiles: sendsFiles(flags),
      });
      tellOfProject(taken, 'project_files' in sent);
      Object.assign(context, sent);
    }
    const mode = flags.mode ?? (flags.yes ? 'auto' : undefined);
    const request = {
      pipeline,
      message,
      mode,
      context,
      options: { ...optionsOf(flags), ...options },
      metadata: flags.metadata,
    };
    if (flags.preview) printJson(await client.preview(request));
    else await takeUp(client, await client.generate(request), flags);
  });
}

const backends = (text: string, earlier?: Record<string, string>): Record<string, string> =>
  pairs(text.includes('=') ? text : `default=${text}`, earlier);

function optionsOf(flags: PlanFlags): Fields {
  return {
    backends: flags.backend,
    timeout_seconds: flags.timeout,
    budget_usd: flags.budget,
    prefix: flags.prefix,
    parallel: flags.parallel ? undefined : false,
    debate_mode: flags.debateMode,
    brainstorm_depth: flags.brainstormDepth,
    depth: flags.depth,
    execute: flags.execute,
  };
}

async function memoryUploads(dir: string | undefined): Promise<Uploads> {
  if (dir === undefined) return {};
  if (!(await stat(dir).catch(() => undefined))?.isDirectory())
    throw new CairnError('file_unreadable', `The memory folder ${dir} does not exist.`);
  const uploads: Uploads = {};
  for (const field of ['vision', 'memory']) {
    const path = await pathIn(dir, field === 'memory' ? 'MEMORY.md' : 'vision.md');
    const text = (await readIfThere(path)) ? await readTextFile(path) : '';
    if (text.trim() !== '') uploads[field] = { name: basename(path), text };
  }
  return uploads;
}

async function promptUploads(files: Record<string, string> = {}): Promise<Uploads> {
  const uploads: Uploads = {};
  for (const [stage, path] of Object.entries(files)) {
    const text = await readTextFile(path);
    if (text.trim() === '') throw new CairnError('file_unreadable', `The prompt ${path} is empty.`);
    uploads[`${stage}_prompt`] = { name: basename(path), text };
  }
  return uploads;
}

/** Whoever asks for no excerpts wants none of the text to go. */
const sendsFiles = ({ excerptsOnly, excerptKb }: PlanFlags): boolean => !excerptsOnly && excerptKb > 0;

function tellOfProject(
  { project: { files, complete, texts, leftOut }, snapshot }: TakenProject,
  hasFiles: boolean,
): void {
  const sent = hasFiles ? `${texts.length} for the stages to read` : `${snapshot.excerpts.length} shown`;
  const counts = `${files.length} files${complete ? '' : ' (not all)'}, ${sent}, ${leftOut.length} left out`;
  tell(`Project: ${counts}. --list-files says which.`, 'dim');
}

async function listFiles(request: string, flags: PlanFlags): Promise<void> {
  if (flags.project === undefined) throw new CairnError('invalid_request', '--list-files needs --project.');
  const { project, snapshot } = await takeProject(flags.project, request, flags.excerptKb);
  const { files, complete } = sendsFiles(flags) ? project : snapshot;
  const shown = new Set(snapshot.excerpts.map(({ path }) => path));
  const readable = new Set(sendsFiles(flags) ? project.texts.map(({ path }) => path) : []);
  if (flags.json) {
    printJson({ files, complete, shown: [...shown], readable: [...readable], left_out: project.leftOut });
    return;
  }
  const sent = (path: string): string =>
    shown.has(path) ? 'name and text' : readable.has(path) ? 'name, and text for a stage that asks' : 'name';
  printTable(
    ['FILE', 'SENT'],
    [
      ...files.map((path) => [path, sent(path)]),
      ...project.leftOut.map(({ path, reason }) => [path, `left out: ${reason}`]),
    ],
  );
  if (!complete)
    tell('The project has more files than a snapshot names. A .cairnignore can narrow it.', 'yellow');
}
