import type { Pipeline, Stage, Step } from '#engine/pipeline';

/** Only plain characters go into a label as they are. Mermaid reads the rest as numbered entities. */
const escaped = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[^\p{L}\p{N} .,:_=!?'()+-]/gu, (sign) => `#${sign.codePointAt(0) ?? 0};`);

const conditionOf = (when: string | boolean | undefined): string[] =>
  when === undefined ? [] : [`if ${String(when)}`];

function shapeOf(step: Step): string {
  // An end is a way out, so its condition stands on its arrow. Any other step is passed over when its own fails.
  const label = (what: string): string =>
    `"${[step.id, what, ...('end' in step ? [] : conditionOf(step.when))].map(escaped).join('<br>')}"`;
  if ('action' in step) return `[${label(step.action)}]`;
  if ('pipeline' in step) return `[[${label(`pipeline ${step.pipeline}`)}]]`;
  if ('each' in step) return `[/${label(`each ${step.each.as}`)}\\]`;
  if ('wait' in step)
    return `(${label(`wait for ${[step.wait.signal, step.wait.timeout].filter(Boolean).join(' or ')}`)})`;
  if ('end' in step) return `([${label(step.end.status)}])`;
  return 'ask' in step ? `[/${label('ask')}/]` : `{{${label('confirm')}}}`;
}

const box = (id: string, title: string, lines: string[]): string[] => [
  `subgraph ${id} ["${escaped(title)}"]`,
  ...lines.map((line) => `  ${line}`),
  'end',
];

const arrow = (from: string, line: string, labels: string[], to: string): string =>
  `${from} ${line}${labels.length > 0 ? `|"${escaped(labels.join(', '))}"|` : ''} ${to}`;

/** One flowchart for a pipeline, with a box for each method, each parallel group and the steps of an `each`. */
export function mermaidOf({ methods }: Pipeline): string {
  const lines = Object.entries(methods).flatMap(([name, { steps }], index) =>
    box(`m${index}`, name, methodLines(steps, `m${index}`)),
  );
  return ['flowchart TD', ...lines.map((line) => `  ${line}`)].join('\n');
}

function methodLines(stages: readonly Stage[], method: string): string[] {
  // Prefixed, since `end` and `class` are words of Mermaid's own.
  const node = (id: string): string => `${method}_${id}`;
  const lines: string[] = [];
  let before: string | undefined;
  for (const [index, stage] of stages.entries()) {
    const here = node(stage.id ?? String(index));
    const steps = 'parallel' in stage ? stage.parallel : [stage];
    const shapes = steps.map((step) => node(step.id) + shapeOf(step));
    lines.push(...('parallel' in stage ? box(here, stage.id ?? 'parallel', shapes) : shapes));
    if (before) lines.push(arrow(before, '-->', 'end' in stage ? conditionOf(stage.when) : [], here));
    // Nothing follows from an end: the next step is reached from where the end was.
    if (!('end' in stage)) before = here;

    for (const step of steps) {
      if ('each' in step) {
        const items = node(`${step.id}__items`);
        lines.push(...box(items, `${step.each.at_once} at once`, methodLines(step.steps, items)));
        lines.push(arrow(node(step.id), '-.-', [], items));
      }
      if ('loop' in step && step.loop) {
        const { when, limit, back_to: target } = step.loop;
        const labels = [...(when === true ? ['again'] : conditionOf(when)), `limit ${limit}`];
        lines.push(arrow(node(step.id), '-.->', labels, node(target)));
      }
      if ('confirm' in step && step.confirm.edit_from)
        lines.push(arrow(node(step.id), '-.->', ['edit'], node(step.confirm.edit_from)));
    }
  }
  return lines;
}
