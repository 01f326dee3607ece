import type { Command } from 'commander';
import { CairnError } from '#contracts';
import type { Pipeline } from '#pipeline';
import { withClient } from '../connection/connect.js';
import { readTextFile } from '../plan/text-input.js';
import { print, printJson, printTable } from '../terminal/output.js';
import { mermaidOf } from './mermaid.js';

/** The files' own pipelines, or all where no file is named. They are read with the configured ones, which they may run. */
async function load(paths: string[]): Promise<Record<string, Pipeline>> {
  const { loadPipelines, readSettings } = await import('#runtime');
  const { pipelineNamesIn } = await import('#pipeline');
  const files = await Promise.all(paths.map(async (path) => ({ path, text: await readTextFile(path) })));
  const all = loadPipelines(readSettings(process.env).configDir, files);
  const own = files.flatMap(pipelineNamesIn);
  return Object.fromEntries(Object.entries(all).filter(([name]) => paths.length === 0 || own.includes(name)));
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
            items.map(({ name, description }) => [name, description]),
          );
      }),
    );

  pipelines
    .command('check')
    .description('check pipeline files, or else the configured ones')
    .argument('[files...]')
    .action(async (paths: string[]) => {
      const names = Object.keys(await load(paths));
      if (names.length === 0)
        throw new CairnError('pipeline.invalid', `${paths.join(', ')}: "pipelines" is empty.`);
      print(`Valid: ${names.join(', ')}`);
    });

  pipelines
    .command('show')
    .description('draw a pipeline as a Mermaid flowchart')
    .argument('<pipeline>', 'a name, or a YAML file')
    .action(async (wanted: string) => {
      const isFile = /[./\\]/.test(wanted);
      const all = await load(isFile ? [wanted] : []);
      const shown = Object.entries(all).filter(([name]) => isFile || name === wanted);
      if (shown.length === 0) {
        const { suggest } = await import('#pipeline');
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
    .action(async () => printJson((await import('#pipeline')).pipelineJsonSchema()));
}
