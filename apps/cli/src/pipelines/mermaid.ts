import type { Pipeline, Stage, Step } from '#pipeline';

/** Only plain characters go into a label as they are. Mermaid reads the rest as numbered entities. */
const quoted = (text: string): string =>
  `"${text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[^\p{L}\p{N} .,:_=!?'()+-]/gu, (sign) => `#${sign.codePointAt(0) ?? 0};`)}"`;

function shapeOf(step: Step): string {
  const label = (what: string): string => quoted(`${step.id}: ${what}`);
  if ('action' in step) return `[${label(step.action)}]`;
  if ('pipeline' in step) return `[[${label(`pipeline ${step.pipeline}`)}]]`;
  if ('end' in step) return `([${label(step.end.status)}])`;
  return 'ask' in step ? `[/${label('ask')}/]` : `{{${label('confirm')}}}`;
}

/** One flowchart for a pipeline, with a box for each method. A condition stands on the arrow into its step. */
export function mermaidOf({ methods }: Pipeline): string {
  const lines = Object.entries(methods).flatMap(([name, { steps }], index) => [
    `  subgraph m${index} [${quoted(name)}]`,
    ...methodLines(steps, `m${index}`).map((line) => `    ${line}`),
    '  end',
  ]);
  return ['flowchart TD', ...lines].join('\n');
}

function methodLines(stages: readonly Stage[], method: string): string[] {
  // Prefixed, since `end` and `class` are words of Mermaid's own.
  const node = (id: string): string => `${method}_${id}`;
  const stepsOf = (stage: Stage): Step[] => ('parallel' in stage ? stage.parallel : [stage]);
  const back = (from: Step, label: string, target: string): string[] =>
    (
      stages
        .filter(({ id }) => id === target)
        .flatMap(stepsOf)
        .map(({ id }) => id)
        .join(' ') || target
    )
      .split(' ')
      .map((id) => `${node(from.id)} -.->|${quoted(label)}| ${node(id)}`);

  const lines: string[] = [];
  let before: Step[] = [];
  for (const steps of stages.map(stepsOf)) {
    for (const step of steps) {
      lines.push(node(step.id) + shapeOf(step));
      const condition = step.when === undefined ? '' : `|${quoted(`if ${String(step.when)}`)}|`;
      lines.push(...before.map(({ id }) => `${node(id)} -->${condition} ${node(step.id)}`));
      if ('loop' in step && step.loop) {
        const { when, limit, back_to: target } = step.loop;
        lines.push(
          ...back(step, `${when === true ? 'again' : `if ${String(when)}`}, limit ${limit}`, target),
        );
      }
      if ('confirm' in step && step.confirm.edit_from)
        lines.push(...back(step, 'edit', step.confirm.edit_from));
    }
    // Nothing follows from an end: the next step is reached from where the end was.
    if (!steps.some((step) => 'end' in step)) before = steps;
  }
  return lines;
}
