import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import nx from '@nx/eslint-plugin';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { beforeAll, expect, it } from 'vitest';
import { ROOT } from '../support/cairn.js';

const RULE = '@nx/enforce-module-boundaries';

beforeAll(() =>
  promisify(execFile)(process.execPath, ['node_modules/nx/dist/bin/nx.js', 'show', 'projects'], {
    cwd: ROOT,
  }),
);

/** Lints one line as if it stood in a project, with the project's own setting of the rule and nothing slower. */
async function faultsOf(project: string, code: string) {
  const filePath = join(ROOT, project, 'src/index.ts');
  const { rules } = await new ESLint({ cwd: ROOT }).calculateConfigForFile(filePath);
  const only = {
    files: ['**/*.ts'],
    languageOptions: { parser: tseslint.parser },
    plugins: { '@nx': nx },
    rules: { [RULE]: rules[RULE] },
  };
  const [result] = await new ESLint({
    cwd: ROOT,
    overrideConfigFile: true,
    overrideConfig: only as never,
  }).lintText(code, { filePath });
  return result?.messages.map(({ ruleId }) => ruleId);
}

it.each([
  ['apps/planner', '#apps/safety'],
  ['apps/planner', '../../safety/src/index.js'],
  ['libs/engine/pipeline', '#engine/event-log'],
  ['libs/engine/pipeline', '@nestjs/common'],
  ['libs/engine/client', '#engine/runtime'],
  // The layers allow each of these, so it is the scopes that refuse them.
  ['libs/engine/worker', '#planning/rules'],
  ['libs/engine/worker', '#design/brief'],
  ['libs/engine/gateway', '#design/brief'],
  ['libs/engine/worker', '#design/contracts'],
  ['libs/ai/safety', '#design/contracts'],
  ['libs/planning/rules', '#design/contracts'],
  ['libs/ai/safety', '#planning/rules'],
  ['libs/ai/safety', '#design/steps/prompt'],
  ['libs/design/steps', '#planning/rules'],
  ['libs/planning/steps', '#design/brief'],
])('keeps %s from importing %s', async (project, source) => {
  expect(await faultsOf(project, `import '${source}';`)).toEqual([RULE]);
});

it.each([
  ['apps/planner', '#engine/contracts'],
  ['apps/prompt', '#design/steps/prompt'],
  ['apps/prompt', '#planning/steps/prompt'],
  ['libs/design/steps', '#design/brief'],
  ['libs/design/steps', '#ai/safety'],
  ['libs/planning/steps', '#planning/rules'],
])('lets %s import %s', async (project, source) => {
  expect(await faultsOf(project, `import '${source}';`)).toEqual([]);
});
