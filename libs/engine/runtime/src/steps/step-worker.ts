import { randomUUID } from 'node:crypto';
import { metrics, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import pLimit from 'p-limit';
import {
  CairnError,
  HEARTBEAT_MS,
  LEASE_MS,
  messageOf,
  subjects,
  type CallOutcome,
  type CancelCall,
  type Delivery,
  type Invocation,
  type InvocationResult,
  type RunStep,
  type StepOutcome,
  type WorkOrder,
} from '#engine/contracts';
import { suggest } from '#engine/pipeline';
import type { Platform } from '../process/platform.js';
import { Admission } from '../scheduling/admission.js';
import type { Pool } from '../scheduling/pools.js';
import { StepTurns, type Place } from '../scheduling/step-turns.js';
import { contentAttributes, stepSpan } from '../telemetry/conventions.js';
import { inSpan } from '../telemetry/tracing.js';
import type { Action } from './action.js';
import { CheckpointBuffer } from './checkpoint-buffer.js';
import { LeaseKeeper, stopped } from './lease-keeper.js';
import { checkedOutcome, failureFrom } from './outcomes.js';
import { reportToPlanner } from './planner-link.js';
import { createStepContext, type StepSetting } from './step-context.js';

export interface Worker {
  /** The part before the dot in `service.action`. */
  service: string;
  actions: readonly Action[];
  /** Ends a call at its provider, for a job that was stopped when no worker was inside the call. */
  cancelCall?: (call: CancelCall) => Promise<CallOutcome>;
}

const PREVIEW_TIMEOUT_MS = 10_000;
/** How long a handler may go on after its abort, to record what a provider still answers. */
const AFTERMATH_MS = 600_000;
/** An attempt that this many workers have died on runs alone, so that it takes no innocent one with it. */
const SUSPECT_PICKUPS = 2;
/** After a wait this long, the planner may send the order to another worker before this one's lease is written. */
const UNNOTICED_WAIT_MS = LEASE_MS - HEARTBEAT_MS;

/** Runs a service's actions for the planner: admission, pickup, lease, timeout, checkpoints and the report. */
export class StepWorker {
  private readonly leases: LeaseKeeper;
  private readonly admission: Admission;
  private readonly poolOfAction: Map<string, Pool | undefined>;
  private readonly inHand = new Set<string>();
  private readonly invoked = new Map<string, Promise<InvocationResult>>();
  private readonly alone = pLimit(1);

  constructor(
    private readonly platform: Platform,
    private readonly worker: Worker,
  ) {
    const { service, actions } = worker;
    this.leases = new LeaseKeeper(platform);
    this.admission = new Admission(platform.draining);
    this.poolOfAction = new Map(
      actions.map(({ name, demand }) => [`${service}.${name}`, demand && platform.pools[demand]]),
    );
    metrics
      .getMeter('cairn')
      .createObservableGauge('cairn.steps.waiting', {
        description: 'Steps that wait for their turn in a worker',
      })
      .addCallback((gauge) => gauge.observe(this.admission.waiting, { service }));
  }

  /** Resolves, and so acknowledges the order, only once the planner has the result or will send the order again. */
  async take(order: WorkOrder, deliveries: number): Promise<void> {
    const key =
      order.type === 'run_step'
        ? `${order.job_id} ${order.step} ${order.attempt}`
        : `${order.job_id} ${order.call_id}`;
    if (this.inHand.has(key)) return;
    this.inHand.add(key);
    try {
      if (order.type === 'cancel_call') await this.cancel(order);
      else if (order.pickups + deliveries - 1 >= SUSPECT_PICKUPS)
        await this.alone(() => this.runInTurn(order, true));
      else await this.runInTurn(order, order.resent || deliveries > 1);
    } finally {
      this.inHand.delete(key);
    }
  }

  /** A slow invocation is sent again. The repeat joins it, or each would go on to try a failing provider anew. */
  invoke(invocation: Invocation): Promise<InvocationResult> {
    const key = JSON.stringify(invocation);
    const running =
      this.invoked.get(key) ?? this.runInvocation(invocation).finally(() => this.invoked.delete(key));
    this.invoked.set(key, running);
    return running;
  }

  private async runInvocation({
    action,
    input,
    owner,
    guest,
    within,
  }: Invocation): Promise<InvocationResult> {
    const checkpoints = new CheckpointBuffer();
    const attempt = within && { step: within, delivery: deliveryOf(within) };
    const outcome = await this.runAction(
      action,
      input,
      { owner, guest, checkpoints, attempt },
      new AbortController(),
    );
    return { outcome, checkpoints: checkpoints.close().checkpoints };
  }

  stopJob(jobId: string): void {
    this.admission.stopJob(jobId);
    this.leases.stopJob(jobId);
  }

  private async runInTurn(order: RunStep, mustAsk: boolean): Promise<void> {
    const claim = { owner: order.owner, jobId: order.job_id };
    const turn = await this.admission.admit(claim, this.poolOfAction.get(order.action));
    // Another replica can have it now, without waiting for the planner to send it again.
    if (turn === 'draining')
      await this.platform.bus.enqueue(subjects.work(this.worker.service), { ...order, resent: true });
    if (typeof turn === 'string') return;
    // Steps that never wait for I/O would otherwise hand their place from one to the next, and let nothing else in.
    if (turn.place) await this.platform.arrivals.lull();
    const delivery = deliveryOf(order);
    let isBegun = false;
    try {
      isBegun = !(mustAsk || turn.waitedMs >= UNNOTICED_WAIT_MS) || (await this.pickUp(delivery));
      if (isBegun) await this.runStep(order, delivery, turn.place);
    } finally {
      if (!isBegun) turn.place?.release();
      turn.leave();
    }
  }

  private async pickUp(delivery: Delivery): Promise<boolean> {
    return (await reportToPlanner(this.platform, { type: 'pick_up', ...delivery })).kind === 'proceed';
  }

  private async runStep(
    { input, ...step }: RunStep,
    delivery: Delivery,
    place: Place | undefined,
  ): Promise<void> {
    const { platform } = this;
    const controller = new AbortController();
    const checkpoints = new CheckpointBuffer(async (unsent) => {
      const reply = await reportToPlanner(
        platform,
        { type: 'progress', ...delivery, ...unsent },
        controller.signal,
      );
      if (reply.kind === 'abandon') controller.abort(stopped());
    });
    // Held until the report is in, or a planner that comes back from an outage would send the step again.
    const release = this.leases.hold({ ...delivery, token: `${delivery.token}.report` }, controller);
    try {
      const setting = { owner: step.owner, checkpoints, attempt: { step, delivery } };
      const outcome = await this.runAction(step.action, input, setting, controller, place);
      const unsent = checkpoints.close();
      // The planner has moved on already, and this is no failure of the step.
      if (outcome.kind === 'failed' && outcome.code === 'step.stopped') return;
      await reportToPlanner(platform, { type: 'finish', ...delivery, outcome, ...unsent }).catch(
        (error: unknown) =>
          reportToPlanner(platform, {
            type: 'finish',
            ...delivery,
            outcome: failureFrom(error),
            checkpoints: [],
            offset: 0,
          }),
      );
    } finally {
      release();
    }
  }

  /** Always comes to an outcome, at the latest when the step's time is up. */
  private async runAction(
    name: string,
    input: unknown,
    setting: Pick<StepSetting, 'owner' | 'guest' | 'checkpoints' | 'attempt'>,
    controller: AbortController,
    place?: Place,
  ): Promise<StepOutcome> {
    const { platform, worker } = this;
    const { signal } = controller;
    const { step, delivery } = setting.attempt ?? {};
    const timeoutMs = step?.timeout_ms ?? PREVIEW_TIMEOUT_MS;
    const turns = new StepTurns({ owner: setting.owner, jobId: step?.job_id ?? '' }, signal, place);
    const cancelTimeout = turns.clock.after(timeoutMs, () => {
      const detail = `The step "${step?.step ?? name}" took longer than ${timeoutMs / 1000} s.`;
      controller.abort(new CairnError('step.timeout', detail));
    });
    const releaseLease = delivery && this.leases.hold(delivery, controller);
    const release = (): void => {
      releaseLease?.();
      turns.end();
    };
    const aborted = new Promise<never>((_resolve, reject) => {
      signal.addEventListener('abort', () => {
        if (releaseLease) setTimeout(release, AFTERMATH_MS).unref();
        // A turn later, so that the handler's own listeners can record their checkpoints first.
        setImmediate(reject, signal.reason);
      });
    });

    const fields = { service: worker.service, job_id: step?.job_id, step: step?.step, action: name };
    platform.logger.debug({ event: 'step.started', ...fields }, `Running ${name}.`);
    const attributes = { ...stepSpan(name, step).attributes, ...contentAttributes(input) };
    const running = inSpan(name, { kind: SpanKind.CONSUMER, attributes }, async (span) => {
      setting.checkpoints.copyTo(span);
      const context = await createStepContext({
        platform,
        service: worker.service,
        signal,
        turns,
        ...setting,
      });
      const outcome = checkedOutcome(name, await this.actionNamed(name).run(input, context));
      if (outcome.kind === 'failed') span.setStatus({ code: SpanStatusCode.ERROR, message: outcome.code });
      return outcome;
    }).finally(release);

    let outcome: StepOutcome;
    try {
      outcome = await Promise.race([running, aborted]);
    } catch (err) {
      outcome = failureFrom(signal.aborted ? signal.reason : err);
      if (!signal.aborted && !(err instanceof CairnError)) {
        platform.logger.error({ event: 'step.error', ...fields, err }, messageOf(err));
      }
    }
    cancelTimeout();
    return outcome;
  }

  private actionNamed(name: string): Action {
    const { service, actions } = this.worker;
    const found = actions.find((action) => `${service}.${action.name}` === name);
    if (found) return found;
    const hint = suggest(
      name,
      actions.map((action) => `${service}.${action.name}`),
    );
    throw new CairnError('step.unknown_action', `The ${service} service has no action "${name}". ${hint}`);
  }

  private async cancel(order: CancelCall): Promise<void> {
    const { conversation_id, job_id, call_id } = order;
    const outcome = (await this.worker.cancelCall?.(order)) ?? {
      kind: 'unknown',
      detail: 'The call cannot be cancelled.',
    };
    // The planner keeps the cancellation due, and orders it again.
    if (outcome.kind === 'failed' && outcome.retryable) return;
    await reportToPlanner(this.platform, { type: 'settle_call', conversation_id, job_id, call_id, outcome });
  }
}

function deliveryOf({ conversation_id, job_id, planner, step, attempt }: Omit<RunStep, 'input'>): Delivery {
  return { conversation_id, job_id, planner, step, attempt, token: randomUUID().slice(-12) };
}
