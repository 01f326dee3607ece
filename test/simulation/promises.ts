import { deepStrictEqual } from 'node:assert';
import {
  hasEnded,
  isWorking,
  readEvent,
  EVENT_VERSION,
  REPLY_STEP,
  type RecordedEvent,
} from '#engine/contracts';
import {
  allCalls,
  costOf,
  findCall,
  evolve,
  foldAll,
  Narrator,
  stepState,
  unreadReply,
  type Job,
} from '#engine/pipeline';
import { ListAuditor, must } from './list-promises.js';
import type { Workers } from './workers.js';
import { BUDGET_USD, type World } from './world.js';

/** Failures that the simulated world brings about on purpose. Any other is the engine's own. */
const EXPECTED_ERRORS =
  /^(flaky|provider|no|doubt|budget_exceeded|call_outcome_unknown|step\.crashed|step\.unclaimed|expired|declined|plan_.*)$/;

/** Checks Cairn's promises against each new event and each new charge. */
export class Auditor {
  private readonly jobs = new Map<string, Job>();
  private readonly lists = new ListAuditor();
  private eventsSeen = 0;
  private chargesSeen = 0;

  constructor(
    private readonly world: World,
    private readonly workers: Workers,
  ) {}

  check() {
    const { log, fault } = this.world;
    if (fault) throw fault as Error;
    for (; this.eventsSeen < log.length; this.eventsSeen += 1) this.checkEvent(log[this.eventsSeen]!);
    for (; this.chargesSeen < this.workers.charges.length; this.chargesSeen += 1) {
      const earlier = this.workers.charges.slice(0, this.chargesSeen);
      const { jobId, callId } = this.workers.charges[this.chargesSeen]!;
      must(
        findCall(this.jobs.get(jobId)!, callId) !== undefined,
        'Pay once: a charge has no recorded intent.',
      );
      must(
        !earlier.some((charge) => charge.jobId === jobId && charge.callId === callId),
        'Pay once: one intent was charged twice.',
      );
    }
  }

  /** Once the storm is over and the world is at rest. */
  checkRest(withFrames: boolean) {
    for (const job of this.jobs.values()) {
      must(
        !isWorking(job.status) && job.status !== 'AWAITING_SIGNAL',
        `No job is lost: ${job.id} is still ${job.status}.`,
      );
      must(!unreadReply(job), `No job is lost: a reply to ${job.id} is never read.`);
      must(
        allCalls(job).every(({ outcome }) => outcome !== null),
        `Stop stops: ${job.id} has a call that is never settled.`,
      );
    }
    if (!withFrames) return;
    const stored = this.world.log.map(({ event: { type, ...data }, ...place }) => ({
      ...place,
      event: readEvent(type, EVENT_VERSION, JSON.parse(JSON.stringify(data))),
    }));
    const plain = (jobs: Iterable<Job>) =>
      JSON.parse(
        JSON.stringify([...jobs], (_key, value) =>
          value instanceof Map || value instanceof Set ? [...value] : value,
        ),
      );
    deepStrictEqual(
      plain(foldAll(stored)),
      plain(this.world.state!.jobs.values()),
      'The log is the truth: a rebuilt job differs.',
    );
    const narrators = new Map(
      [...this.jobs].map(([id, job]) => [id, new Narrator(this.world.definitions[job.definition]!)]),
    );
    const cursors = stored
      .flatMap((recorded) => narrators.get(recorded.jobId)!.tell(recorded))
      .map(({ cursor }) => cursor);
    must(
      cursors.every((cursor, at) => at === 0 || cursors[at - 1]! < cursor),
      'A connection is only a cursor: cursors do not rise.',
    );
  }

  private checkEvent(recorded: RecordedEvent) {
    const { event, jobId, seq } = recorded;
    const before = this.jobs.get(jobId);
    const job = evolve(before, recorded);
    this.jobs.set(jobId, job);
    must(seq === this.eventsSeen + 1, 'The log has a gap.');
    must(
      [...this.jobs.values()].filter(({ status }) => !hasEnded(status)).length <= 1,
      'Two jobs are open in one conversation.',
    );
    must(event.type !== 'JobStarted' || !before, 'One winner: a job started twice.');
    this.lists.check(recorded, before, job, this.world.definitions[job.definition]!);
    if (!before) return;

    const isOfReply = event.type.startsWith('Reply') || ('step' in event && event.step === REPLY_STEP);
    must(
      !unreadReply(before) || isOfReply || /^(Call|Signal)/.test(event.type),
      `Nothing moves until its meaning is known: ${event.type} while a reply is being read.`,
    );
    must(
      !hasEnded(before.status) || isOfReply || event.type === 'CallAttached' || event.type === 'CallSettled',
      `Stop stops: ${event.type} after the end.`,
    );
    if (event.type === 'JobEnded' && event.error)
      must(EXPECTED_ERRORS.test(event.error.code), `The engine failed a job: ${event.error.detail}`);
    if (event.type === 'StepCompleted' && !event.reused && 'attempt' in event.output) {
      const { activity, attempt } = stepState(before, event.step);
      must(
        activity.kind !== 'completed' && event.output.attempt === attempt,
        'One winner: a late or repeated result was taken.',
      );
    }
    if (event.type === 'CallGranted') {
      const { round } = stepState(before, event.step);
      for (const { step, outcome, repeatable, intent, ...call } of allCalls(before)) {
        if (step !== event.step || call.round !== round || intent.name !== event.intent.name) continue;
        const mayRepeat =
          outcome?.kind === 'unknown'
            ? repeatable || intent.on_unknown === 'retry'
            : outcome !== null && outcome.kind !== 'done';
        must(mayRepeat, `Pay once: a call that is ${outcome?.kind ?? 'open'} was granted again.`);
      }
      must(
        allCalls(job).reduce((sum, call) => sum + costOf(call), 0) <= BUDGET_USD + 1e-6,
        'Everything is bounded: the budget was passed.',
      );
    }
    must(
      job.questionsAsked <= 4 && job.lastSeq - job.firstSeq < 1000,
      'Everything is bounded: a job goes on and on.',
    );
  }
}
