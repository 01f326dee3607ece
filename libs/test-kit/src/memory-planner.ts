import {
  LEASE_MS,
  type RecordedEvent,
  type RunStep,
  type WorkerReply,
  type WorkerReport,
} from '#engine/contracts';
import {
  Draft,
  dueAt,
  ordersAfter,
  receiveReport,
  sweep,
  type Conversation,
  type Definition,
  type Job,
} from '#engine/pipeline';

/** The real decider on one conversation, with a list for its log and a clock that moves only when it is told to. */
export class MemoryPlanner {
  now = Date.now();
  readonly events: RecordedEvent[] = [];
  private conversation: Conversation;

  constructor(
    readonly conversationId: string,
    readonly definition: Definition,
    private readonly send: (order: RunStep) => void,
  ) {
    this.conversation = { id: conversationId, head: 0, latestJobId: null, jobs: new Map() };
  }

  get latest(): Job | undefined {
    return this.conversation.jobs.get(this.conversation.latestJobId ?? '');
  }

  decide<T>(decision: (draft: Draft) => T): T {
    const draft = new Draft(this.conversation, {
      now: this.now,
      leases: [],
      definition: () => this.definition,
    });
    const value = decision(draft);
    this.conversation = draft.conversation;
    for (const event of draft.events) this.events.push(event);
    if (draft.latest)
      for (const order of ordersAfter(draft.events, draft.latest.job, this.definition)) this.send(order);
    return value;
  }

  receive(report: WorkerReport): WorkerReply {
    const reply = this.decide((draft): WorkerReply => {
      const job = draft.find(report.job_id);
      return job ? receiveReport(job, report) : { kind: 'abandon' };
    });
    // The call is held by an attempt that ran out of time, and only the clock frees it.
    if (reply.kind === 'wait') this.now += LEASE_MS;
    return reply;
  }

  /** Moves the clock to the next thing that is due by `limit`, and does it. False when there is none. */
  jumpToDue(limit = Infinity): boolean {
    const due = this.latest ? dueAt(this.latest) : null;
    if (due === null || due > limit) return false;
    this.now = Math.max(this.now, due);
    const before = this.events.length;
    const orders = this.decide((draft) =>
      draft.latest ? sweep(draft.latest, [{ from: 0, to: this.now }]).orders : [],
    );
    for (const order of orders) if (order.type === 'run_step') this.send(order);
    return orders.length > 0 || this.events.length > before;
  }
}
