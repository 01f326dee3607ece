import { verdictOn } from '../../libs/design/steps/src/testing/gate-fixtures.js';
import { rate, type Row } from './rate.js';
import { resultGateCases } from './result-gate-cases.js';

const GOOD_DESIGNS = 120;

/** Makes its own pictures with the composer, from subjects, texts and seeds that the gate was not tuned on. */
export async function evaluateResultGate(_dataDir?: string): Promise<Row[]> {
  const rejected = new Map<string, boolean[]>();
  const times: Record<string, number[]> = { 'without lettering': [], 'with lettering': [] };
  for await (const { kind, codes, made, context } of resultGateCases('heldOut', GOOD_DESIGNS)) {
    const start = performance.now();
    const { approved, findings } = await verdictOn(made, context);
    if (kind === 'good')
      times[made.design.text_content.length > 0 ? 'with lettering' : 'without lettering']!.push(
        performance.now() - start,
      );
    const forTheReason = kind === 'good' || findings.some(({ code }) => codes.includes(code));
    rejected.set(kind, [...(rejected.get(kind) ?? []), !approved && forTheReason]);
  }

  const defects = [...rejected].filter(([kind]) => kind !== 'good');
  const [bare, lettered] = Object.values(times).map((all) =>
    Math.round(all.sort((a, b) => a - b)[all.length >> 1]!),
  );
  return [
    rate('Result gate: good designs rejected', rejected.get('good')!, '≤', 3),
    rate(
      'Result gate: planted defects rejected',
      defects.flatMap(([, results]) => results),
      '≥',
      95,
    ),
    ...defects.map(([kind, results]) => rate(`Result gate: of those, ${kind}`, results, '≥', 95)),
    {
      judgment: 'Result gate: median time',
      measured: `${bare!} ms (${lettered!} ms with lettering)`,
      target: '< 150 ms without lettering',
      met: bare! < 150,
    },
  ];
}
