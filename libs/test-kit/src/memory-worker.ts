import { randomUUID } from 'node:crypto';
import { withTransport } from '#ai/providers';
import { CairnError, serviceOf, type Fields, type RunStep, type StepOutcome } from '#engine/contracts';
import { suggest } from '#engine/pipeline';
import {
  callJournalFor,
  checkedOutcome,
  CheckpointBuffer,
  failureFrom,
  localContext,
  outputOf,
  reportToPlanner,
  type Action,
  type Config,
  type PlannerLink,
  type StepContext,
} from '#engine/runtime';
import { unscripted, type ScriptedServers } from './scripted-servers.js';

export interface Workshop {
  link: PlannerLink;
  actions: ReadonlyMap<string, Action>;
  servers: ScriptedServers;
  config: Config;
  /** Holds the artifacts, for all steps. */
  store: Pick<StepContext, 'readArtifact' | 'saveArtifact'>;
  onFault: (error: unknown) => void;
}

/** Runs one attempt as a worker would, through the same journal, and reports its outcome. */
export async function runOrder(order: RunStep, workshop: Workshop): Promise<void> {
  const { conversation_id, job_id, step, attempt, timeout_ms: timeoutMs } = order;
  const { link, servers } = workshop;
  const delivery = { conversation_id, job_id, step, attempt, token: randomUUID() };
  const service = serviceOf(order.action);
  const checkpoints = new CheckpointBuffer();
  const controller = new AbortController();
  const { signal } = controller;
  const journalled = callJournalFor({ platform: link, service, delivery, signal });
  const context = contextIn(workshop, {
    conversationId: conversation_id,
    jobId: job_id,
    step,
    round: order.round,
    loopsLeft: order.loops_left,
    mayAsk: order.may_ask,
    signal,
    checkpoint: (event, data, severity) => checkpoints.record(event, data, severity),
    progress: (stage, progress) => checkpoints.record(`${service}.progress`, { stage, progress }),
    async call(intent, output, run) {
      const result = await journalled(intent, run);
      return result.kind === 'done' ? { kind: 'done', output: output.parse(result.output) } : result;
    },
  });

  const outcome = await new Promise<StepOutcome>((resolve, reject) => {
    const cancelTimeout = context.after(timeoutMs, () => {
      const late = new CairnError(
        'step.timeout',
        `The step "${step}" took longer than ${timeoutMs / 1000} s.`,
      );
      controller.abort(late);
      reject(late);
    });
    withTransport(servers.transportFor(step), () => runAction(order.action, order.input, context, workshop))
      .finally(cancelTimeout)
      .then(resolve, reject);
  }).catch(failureFrom);
  if (outcome.kind === 'failed' && outcome.code === 'step.stopped') return;
  await reportToPlanner(link, { type: 'finish', ...delivery, outcome, ...checkpoints.close() });
}

/** Throws the refusal of a preflight action, as the gateway would. */
export async function runPreflight(action: string, input: Fields, workshop: Workshop): Promise<void> {
  const context = contextIn(workshop, { preview: true, mayAsk: false });
  const outcome = await withTransport(workshop.servers.transportFor('preflight'), () =>
    runAction(action, input, context, workshop),
  );
  if (outcome.kind === 'blocked' || (outcome.kind === 'failed' && !outcome.retryable))
    throw new CairnError(outcome.code, outcome.detail);
}

function contextIn(workshop: Workshop, overrides: Partial<StepContext>): StepContext {
  const { config, store } = workshop;
  const context: StepContext = localContext({
    config,
    readArtifact: (id) => store.readArtifact(id),
    saveArtifact: (content) => store.saveArtifact(content),
    async invoke(action, input, output) {
      const outcome = await runAction(action, input, context, workshop);
      return outputOf(action, { outcome, checkpoints: [] }, output);
    },
    ...overrides,
  });
  return context;
}

async function runAction(
  name: string,
  input: Fields,
  context: StepContext,
  workshop: Workshop,
): Promise<StepOutcome> {
  const action = workshop.actions.get(name);
  if (action) return checkedOutcome(name, await action.run(JSON.parse(JSON.stringify(input)), context));
  const hint = suggest(name, [...workshop.actions.keys()]).replace(/^Use one of.*/, '');
  const error = unscripted(
    `Nothing runs "${name}". Give its worker under "workers", or its output under "actions". ${hint}`,
  );
  workshop.onFault(error);
  throw error;
}
