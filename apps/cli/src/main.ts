#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { createRequire } from 'node:module';
import { CairnError, messageOf } from '#engine/contracts';
import { addDoctorCommand } from './doctor/doctor-command.js';
import { addBatchCommand } from './jobs/batch-command.js';
import { addDesignCommands } from './jobs/design-commands.js';
import { addJobCommands } from './jobs/job-commands.js';
import { addLogsCommand } from './jobs/logs-command.js';
import { addTracesCommand } from './jobs/traces-command.js';
import { addMcpCommand } from './mcp/mcp-command.js';
import { addModelsCommand } from './models/models-command.js';
import { addPipelineCommands } from './pipelines/pipeline-commands.js';
import { addPlanCommand } from './plan/plan-command.js';
import { addResumeCommand } from './plan/resume-command.js';
import { addServeCommand } from './serve/serve-command.js';
import { addKeysCommand } from './store/keys-command.js';
import { addSpendCommand } from './store/spend-command.js';
import { addStoreCommands } from './store/store-commands.js';
import { EXIT, EXIT_HELP, exitCodeOfError } from './terminal/exit-codes.js';
import { complain, flushOutput, printJson } from './terminal/output.js';

const { version } = createRequire(import.meta.url)('#package') as { version: string };

const program = new Command('cairn')
  .description('Runs AI pipelines as durable conversations.')
  .version(version)
  .showHelpAfterError('Add --help for usage.')
  .addHelpText('after', EXIT_HELP)
  .exitOverride();

for (const add of [
  addServeCommand,
  addDesignCommands,
  addBatchCommand,
  addPlanCommand,
  addResumeCommand,
  addMcpCommand,
  addJobCommands,
  addPipelineCommands,
  addLogsCommand,
  addTracesCommand,
  addKeysCommand,
  addSpendCommand,
  addStoreCommands,
  addModelsCommand,
  addDoctorCommand,
])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else {
    const code = error instanceof CairnError ? error.code : 'internal_error';
    if (process.argv.includes('--json')) printJson({ error: { code, detail: messageOf(error) } });
    complain(
      error instanceof CairnError || !(error instanceof Error)
        ? messageOf(error)
        : (error.stack ?? error.message),
    );
    process.exitCode = exitCodeOfError(error);
  }
}
await flushOutput();
// A step that was cut short may still hold a socket or a worker thread.
process.exit();
