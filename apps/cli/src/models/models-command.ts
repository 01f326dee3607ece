import { Argument, type Command } from 'commander';
import type { ModelName, PullProgress } from '#ai/local-models';
import { print, printJson, tell } from '../terminal/output.js';

const NAMES: ModelName[] = ['embeddings', 'nsfw'];

export function addModelsCommand(program: Command): void {
  program
    .command('models')
    .description('manage the optional local models')
    .command('pull')
    .description('download the local safety models, or repair them')
    .addArgument(new Argument('[names...]', 'all, unless you name some').choices(NAMES))
    .option('--json', 'print JSON')
    .action(async (names: ModelName[], { json }: { json?: true }) => {
      const [{ readSettings }, { modelsDir, pullModels }] = await Promise.all([
        import('#engine/runtime'),
        import('#ai/local-models'),
      ]);
      const dir = modelsDir(readSettings(process.env));
      const bar = await progressBar();
      const models = await pullModels(dir, bar.show, names.length > 0 ? { only: names } : {}).finally(
        bar.clear,
      );
      if (json) printJson({ dir, models });
      else print(`Ready in ${dir}: ${models.join(', ')}. A running server uses them from now on.`);
    });
}

/** A bar in a terminal, and one line for each step in a pipe. */
async function progressBar(): Promise<{ show: (progress: PullProgress) => void; clear: () => void }> {
  const shown = { step: '', percent: 0 };
  if (!process.stderr.isTTY)
    return {
      show: ({ step }) => (step === shown.step ? undefined : tell((shown.step = step))),
      clear: () => undefined,
    };

  const bar = (await import('@clack/prompts')).progress({ max: 100, output: process.stderr });
  bar.start('Starting');
  return {
    show({ step, fraction }) {
      const percent = Math.round(fraction * 100);
      bar.advance(percent - shown.percent, step);
      shown.percent = percent;
    },
    clear: () => bar.clear(),
  };
}
