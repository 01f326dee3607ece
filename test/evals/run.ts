// npm run evals -- --data DIR [--only NAME]
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { evaluatePlanGate } from './plan-gate.js';
import { evaluateEdits, evaluateReading, evaluateReadingInDevelopment } from './reading.js';
import { evaluateResultGate } from './result-gate.js';
import { evaluateSafety } from './safety.js';
import { evaluateUnderstanding } from './understanding.js';

const EVALUATIONS = {
  understanding: evaluateUnderstanding,
  reading: evaluateReading,
  edits: evaluateEdits,
  'reading-development': evaluateReadingInDevelopment,
  safety: evaluateSafety,
  'plan-gate': evaluatePlanGate,
  'result-gate': evaluateResultGate,
};

const { values } = parseArgs({ options: { data: { type: 'string' }, only: { type: 'string' } } });
const dir = resolve(process.env.INIT_CWD ?? '.', values.data ?? '');
const chosen = Object.entries(EVALUATIONS).filter(([name]) => (values.only ?? name) === name);
if (values.data === undefined || !existsSync(dir) || chosen.length === 0) {
  console.error(
    `Usage: npm run evals -- --data DIR [--only ${Object.keys(EVALUATIONS).join('|')}]. docs/judgment.md says what DIR holds.`,
  );
  process.exit(2);
}

console.log('| Judgment | Measured | Target | |\n|---|---|---|---|');
for (const [, evaluate] of chosen) {
  for (const { judgment, measured, target, met } of await evaluate(dir))
    console.log(`| ${judgment} | ${measured} | ${target} | ${met ? 'met' : 'MISSED'} |`);
}
process.exit(0);
