import type { Command } from 'commander';
import { CairnError } from '#engine/contracts';
import type { Pipeline, PipelineSource } from '#engine/pipeline';
import { withClient } from '../connection/connect.js';
import { readTextFile } from '../plan/text-input.js';
import { loadWorkers } from '../serve/own-workers.js';
import { loadServices } from '../serve/services.js';
import { repeated } from '../terminal/arguments.js';
import { print, printJson, printTable, tell } from '../terminal/output.js';
import { mermaidOf } from './mermaid.js';

const read = (paths: string[]): Promise<PipelineSource[]> =>
  Promise.all(paths.map(async (path) => ({ path, text: await readTextFile(path) })));

/** The files' own pipelines, or all where there is no file. They are read with the configured ones, which they may run. */
async function load(files: PipelineSource[]): Promise<Record<string, Pipeline>> {
  const { loadPipelines, readSettings } = await import('#engine/runtime');
  const { pipelineNamesIn } = await import('#engine/pipeline');
  const all = loadPipelines(readSettings(process.env).configDir, files);
  const own = files.flatMap(pipelineNamesIn);
  return Object.fromEntries(Object.entries(all).filter(([name]) => files.length === 0 || own.includes(name)));
}

async function check(paths: string[], { worker = [] }: { worker?: string[] }): Promise<void> {
  const files = await read(paths);
  const pipelines = await load(files);
  const names = Object.keys(pipelines);
  if (names.length === 0)
    throw new CairnError('pipeline.invalid', `${paths.join(', ')}: "pipelines" is empty.`);

  const { actionsOf, loadConfig, pipelineFiles, readSettings } = await import('#engine/runtime');
  const { checkReferences } = await import('./check-references.js');
  (await import('#apps/gateway')).checkDialogues(pipelines);
  const settings = readSettings(process.env);
  const services = [...(await loadServices()), ...(await loadWorkers(worker))];
  const unchecked = checkReferences(files.length > 0 ? files : pipelineFiles(settings.configDir), {
    actions: services.flatMap((service) =>
      (service.actionNames?.(settings) ?? []).map((action) => `${service.name}.${action}`),
    ),
    signatures: actionsOf(services, settings),
    files: Object.keys(loadConfig(settings.configDir).files),
  });
  print(`Valid: ${names.join(', ')}`);
  if (unchecked.length > 0)
    tell(`Not checked: ${unchecked.join(', ')}. Name the file of each worker with --worker.`, 'yellow');
  const unlisted = (await import('./unlisted-servers.js')).unlistedServers(
    Object.values(pipelines),
    settings,
  );
  if (unlisted.length > 0)
    tell(
      `Not set here: ${unlisted.join(', ')}. Without that, the step that calls the server fails.`,
      'yellow',
    );
}

export function addPipelineCommands(program: Command): void {
  const pipelines = program.command('pipelines').description('list, check and draw pipelines');

  pipelines
    .command('list')
    .description('list the pipelines that the server runs')
    .option('--json', 'print JSON, with the input schemas')
    .action(({ json }: { json?: true }) =>
      withClient(async (client) => {
        const items = await client.pipelines();
        if (json) printJson({ items });
        else
          printTable(
            ['PIPELINE', 'DESCRIPTION'],
            items.map(({ name, description, unavailable }) => [
              name,
              unavailable ? `${description} (Needs a model.)` : description,
            ]),
          );
      }),
    );

  pipelines
    .command('check')
    .description('check pipeline files, or else the configured ones')
    .argument('[files...]')
    .option('--worker <file>', 'check the actions of a worker of your own too; repeatable', repeated)
    .action(check);

  pipelines
    .command('show')
    .description('draw a pipeline as a Mermaid flowchart')
    .argument('<pipeline>', 'a name, or a YAML file')
    .action(async (wanted: string) => {
      const isFile = /[./\\]/.test(wanted);
      const all = await load(await read(isFile ? [wanted] : []));
      const shown = Object.entries(all).filter(([name]) => isFile || name === wanted);
      if (shown.length === 0) {
        const { suggest } = await import('#engine/pipeline');
        throw new CairnError(
          'pipeline.invalid',
          `There is no pipeline "${wanted}". ${suggest(wanted, Object.keys(all))}`,
        );
      }
      print(shown.map(([, pipeline]) => mermaidOf(pipeline)).join('\n\n'));
    });

  pipelines
    .command('schema')
    .description('print the JSON Schema of pipeline files, for an editor')
    .action(async () => printJson((await import('#engine/pipeline')).pipelineJsonSchema()));
}
