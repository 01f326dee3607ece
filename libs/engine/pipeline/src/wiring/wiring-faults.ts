import { isFields } from '#engine/contracts';
import { syntaxOf } from '../syntax/expression.js';
import {
  endingTemplates,
  placesOf,
  stepTemplates,
  type Fault,
  type Path,
  type Templates,
} from '../syntax/faults.js';
import { parseFile, type PipelineSource } from '../syntax/parse.js';
import type { EachStep, Pipeline, Stage, Step } from '../syntax/schema.js';
import { infer, type Scope } from './infer.js';
import { itemOf, listOf, objectOf, UNKNOWN, withFields, type Shape } from './shape.js';
import { inputFaults, outputShape, type Signature } from './signature.js';

type Outputs = Record<string, Shape>;

/**
 * Holds a sound file's steps to what their actions take and give, as `file:line: detail`. `signatures` is by
 * `service.action`; an action that is not there passes.
 */
export function wiringFaultsIn(source: PipelineSource, signatures: ReadonlyMap<string, Signature>): string[] {
  const { pipelines, describe } = parseFile(source);
  const check = new WiringCheck(signatures);
  for (const [name, pipeline] of Object.entries(pipelines)) check.pipeline(pipeline, ['pipelines', name]);
  return [...new Set(check.faults.map(describe))];
}

class WiringCheck {
  readonly faults: Fault[] = [];

  constructor(private readonly signatures: ReadonlyMap<string, Signature>) {}

  pipeline({ preflight, methods, on_failure, on_stop }: Pipeline, at: Path): void {
    if (preflight) this.input(preflight, [...at, 'preflight']);
    for (const [name, { steps }] of Object.entries(methods)) {
      const outputs = this.stages(steps, [...at, 'methods', name, 'steps'], new Map(), {});
      const endings = { on_failure: on_failure && endingTemplates(on_failure), on_stop };
      this.templates(endings, at, new Map([['steps', objectOf(outputs)]]));
    }
  }

  /** Gives the outputs of these steps, by id. */
  private stages(stages: readonly Stage[], at: Path, outer: Scope, enclosing: Outputs): Outputs {
    const places = placesOf(stages, at);
    // All of them at once, since a loop can read a later step.
    const own = Object.fromEntries(places.map(({ step }) => [step.id, this.outputOf(step)]));
    const scope = (): Map<string, Shape> => new Map(outer).set('steps', objectOf({ ...enclosing, ...own }));
    for (const { step, path } of places) {
      if ('action' in step) this.input(step, path);
      if ('each' in step) own[step.id] = this.each(step, path, scope(), { ...enclosing, ...own });
      this.templates(stepTemplates(step), path, scope().set('output', own[step.id] ?? UNKNOWN));
    }
    for (const [index, stage] of stages.entries())
      if ('parallel' in stage) this.templates(stage.in_order, [...at, index, 'in_order'], scope());
    return own;
  }

  private each({ each, steps }: EachStep, at: Path, outer: Scope, enclosing: Outputs): Shape {
    const scope = new Map(outer).set(each.as, itemOf(this.templates(each.in, [...at, 'each', 'in'], outer)));
    const own = this.stages(steps, [...at, 'steps'], scope, enclosing);
    scope.set('steps', objectOf({ ...enclosing, ...own }));
    return outputOfEach(
      each.keep === undefined ? objectOf(own) : this.templates(each.keep, [...at, 'each', 'keep'], scope),
    );
  }

  private outputOf(step: Step): Shape {
    if ('action' in step) return outputShape(this.signatures.get(step.action) ?? {}, step.input);
    if ('each' in step) return outputOfEach(UNKNOWN);
    if ('wait' in step) return withFields('signal', 'timed_out');
    if ('ask' in step) return withFields('answers');
    return 'confirm' in step ? withFields('decision') : UNKNOWN;
  }

  private input({ action, input }: NonNullable<Pipeline['preflight']>, at: Path): void {
    this.faults.push(...inputFaults(action, this.signatures.get(action) ?? {}, input, [...at, 'input']));
  }

  private templates(template: Templates, path: Path, scope: Scope): Shape {
    if (typeof template === 'string')
      return infer(syntaxOf(template), scope, (detail) => this.faults.push({ path, detail }));
    if (Array.isArray(template)) {
      for (const [index, item] of template.entries()) this.templates(item, [...path, index], scope);
      return UNKNOWN;
    }
    if (!isFields(template)) return UNKNOWN;
    const fields = Object.entries(template).map(
      ([key, item]) => [key, this.templates(item, [...path, key], scope)] as const,
    );
    return objectOf(Object.fromEntries(fields));
  }
}

const outputOfEach = (item: Shape): Shape =>
  objectOf({ items: listOf(item), failed: listOf(withFields('index', 'code', 'detail', 'step')) });
