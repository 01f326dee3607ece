import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Bus, openWire } from '#engine/bus';
import {
  CairnError,
  isFields,
  isWorking,
  parseDurationMs,
  subjects,
  type CheckpointView,
  type Decision,
  type Fields,
  type GenerateRequest,
  type JobView,
  type PersonCommand,
} from '#engine/contracts';
import { Intake, PlainDialogue, Products } from '#engine/gateway';
import {
  definitionOf,
  evaluateFields,
  jobViewOf,
  moveJob,
  Narrator,
  startJob,
  stepsThatAre,
  suggest,
  type Job,
} from '#engine/pipeline';
import {
  Config,
  loadConfig,
  loadPipelines,
  localContext,
  readSettings,
  redactorFor,
  type Settings,
} from '#engine/runtime';
import { actionsFor } from './actions.js';
import { MemoryPlanner } from './memory-planner.js';
import { runOrder, runPreflight, type Workshop } from './memory-worker.js';
import type { HttpRequest, ModelRequest, TestOptions } from './options.js';
import { ScriptedServers } from './scripted-servers.js';

export type StartRequest = Omit<GenerateRequest, 'pipeline' | 'conversation_id'>;

type Unsigned<Command> = Command extends unknown
  ? Omit<Command, 'owner' | 'conversation_id' | 'request'>
  : never;
type Start = Extract<PersonCommand, { type: 'start' }>;
type Move = Exclude<PersonCommand, { type: 'start' | 'reply' }>;

const CALLER = { owner: 'test', operator: false };

/** One conversation with one pipeline. It needs no database, port or key, and nothing to close. */
export const testPipeline = async (name: string, options: TestOptions = {}): Promise<PipelineTest> =>
  PipelineTest.open(name, options);

/** Each move resolves with the job once that needs someone, waits or has ended, and rejects where the API would refuse. */
export class PipelineTest {
  private readonly settings: Settings;
  private readonly intake: Intake;
  private readonly planner: MemoryPlanner;
  private readonly workshop: Workshop;
  private readonly running = new Set<Promise<void>>();
  private readonly faults: unknown[] = [];

  static async open(name: string, options: TestOptions): Promise<PipelineTest> {
    const wire = await openWire(undefined, () => undefined);
    const test: PipelineTest = new PipelineTest(
      name,
      options,
      new Bus(wire, (_, error) => test.faults.push(error)),
    );
    return test;
  }

  private constructor(name: string, options: TestOptions, bus: Bus) {
    const onFault = (error: unknown): void => void this.faults.push(error);
    const servers = new ScriptedServers(options, onFault);
    const settings = (this.settings = readSettings({
      // An empty data folder, so that no verdict depends on the local models that a machine happens to have.
      CAIRN_DATA_DIR: join(tmpdir(), `cairn-${randomUUID()}`),
      CAIRN_CONFIG_DIR: options.configDir,
      ...options.env,
      ...servers.env,
    }));
    const more = options.yaml === undefined ? [] : [{ path: 'yaml', text: options.yaml }];
    const pipelines = loadPipelines(settings.configDir, more);
    const pipeline = Object.hasOwn(pipelines, name) ? pipelines[name] : undefined;
    if (!pipeline)
      throw new CairnError(
        'unknown_pipeline',
        `There is no pipeline "${name}". ${suggest(name, Object.keys(pipelines))}`,
      );
    if (pipeline.dialogue !== 'plain')
      throw new CairnError(
        'unknown_pipeline',
        `"${name}" has the dialogue "${pipeline.dialogue}". A test runs only plain ones.`,
      );

    const definition = definitionOf(name, pipelines, servers.layOver(loadConfig(settings.configDir).files));
    const config = new Config(definition.files);
    this.intake = new Intake(name, pipeline, config, { settings }, new Products([]));
    const link = { bus, redact: redactorFor(settings) };
    const actions = actionsFor(options, settings);
    this.workshop = { link, actions, servers, config, store: localContext({ config }), onFault };
    this.planner = new MemoryPlanner(randomUUID(), definition, (order) => {
      const run: Promise<void> = runOrder(order, this.workshop)
        .catch(onFault)
        .finally(() => this.running.delete(run));
      this.running.add(run);
    });
    bus.serve(subjects.report, async (report) => Promise.resolve(this.planner.receive(report)));
  }

  get job(): JobView {
    return jobViewOf(this.latest, this.planner.definition);
  }

  get now(): Date {
    return new Date(this.planner.now);
  }

  get modelRequests(): readonly ModelRequest[] {
    return this.workshop.servers.modelRequests;
  }

  get httpRequests(): readonly HttpRequest[] {
    return this.workshop.servers.httpRequests;
  }

  get checkpoints(): CheckpointView[] {
    const { id } = this.latest;
    const narrator = new Narrator(this.planner.definition);
    return this.planner.events
      .filter(({ jobId }) => jobId === id)
      .flatMap((event) => narrator.tell(event))
      .filter((frame) => frame.type === 'checkpoint')
      .map(({ type, cursor, ...checkpoint }) => checkpoint);
  }

  /** Gives the id, for a context field with `format: artifact`. */
  async upload(text: string): Promise<string> {
    const content = {
      name: 'upload.txt',
      role: 'upload',
      media_type: 'text/plain',
      bytes: Buffer.from(text),
    };
    return (await this.workshop.store.saveArtifact(content)).id;
  }

  async download(artifactId: string): Promise<Uint8Array> {
    return (await this.workshop.store.readArtifact(artifactId)).bytes;
  }

  async start({ message, mode, context, options, metadata }: StartRequest): Promise<JobView> {
    const { intake } = this;
    const reading = new PlainDialogue(intake.pipeline).open(
      intake.checkMessage(message),
      intake.checkContext(context),
    );
    const input = { message, mode: mode ?? null, options: intake.options(CALLER, options), ...reading.input };
    return this.begin({ origin: 'generate', input, metadata: metadata ?? undefined });
  }

  /** Takes a failed or stopped job up where it ended. */
  async resume(options?: Fields): Promise<JobView> {
    const { id, input, metadata } = this.latest;
    const inherited = isFields(input.options) ? input.options : {};
    return this.begin({
      origin: 'fork',
      take_up: 'resume',
      parent_job_id: id,
      input: { ...input, options: this.intake.options(CALLER, options, inherited) },
      metadata,
    });
  }

  /** Answers the first open question: an option's value, label or number, or words of one's own. */
  async answer(message: string): Promise<JobView> {
    const job = this.latest;
    const [open] = stepsThatAre(job, 'asking');
    if (!open) throw new CairnError('stale_question', `No question is open; the job is ${job.status}.`);
    const body = { conversation_id: job.conversationId, message };
    const { input, picked } = this.intake.dialogue.answer(job, open.question, body);
    return this.move({
      type: 'answer',
      question_id: open.questionId,
      answer: picked ?? message,
      input,
      artifact_ids: [],
    });
  }

  /** The owner's decision. */
  async confirm(decision: Decision = 'approve'): Promise<JobView> {
    return this.move({ type: 'confirm', decision });
  }

  /** An operator's decision. */
  async review(decision: Decision = 'approve'): Promise<JobView> {
    return this.move({ type: 'review', job_id: this.latest.id, decision, by: 'operator' });
  }

  /** `from` is who sends it, as in a `wait` step. */
  async signal(
    name: string,
    payload: unknown = {},
    from: 'owner' | 'key' | 'operator' = 'key',
  ): Promise<JobView> {
    return this.move({ type: 'signal', job_id: this.latest.id, name, payload, sender: from, by: from });
  }

  async stop(): Promise<JobView> {
    return this.move({ type: 'stop' });
  }

  /** Lets a time such as `3d` pass at once, with all that falls due in it. */
  async jump(time: string): Promise<JobView> {
    const ms = parseDurationMs(time);
    if (ms === undefined)
      throw new CairnError(
        'invalid_request',
        `"${time}" is not a time. Write one such as 90s, 15m, 2h or 3d.`,
      );
    const { planner } = this;
    const until = planner.now + ms;
    while (planner.jumpToDue(until)) await this.settle();
    planner.now = Math.max(planner.now, until);
    return this.job;
  }

  private get latest(): Job {
    if (this.planner.latest) return this.planner.latest;
    throw new CairnError('job_not_found', 'There is no job yet. Call start() first.');
  }

  private get signature(): Pick<PersonCommand, 'owner' | 'conversation_id' | 'request'> {
    return { owner: CALLER.owner, conversation_id: this.planner.conversationId, request: { route: 'test' } };
  }

  private async begin(
    start: Pick<Start, 'origin' | 'input' | 'metadata' | 'take_up' | 'parent_job_id'>,
  ): Promise<JobView> {
    const {
      name: pipeline,
      pipeline: { preflight },
    } = this.intake;
    if (preflight)
      await runPreflight(
        preflight.action,
        evaluateFields(preflight.input, { input: start.input }),
        this.workshop,
      );
    const { jobBudgetUsd: budgetUsd, waitLimitMs } = this.settings;
    const terms = { definition: 'test', budgetUsd, waitLimitMs, traceparent: undefined };
    const fresh = {
      type: 'start' as const,
      job_id: randomUUID(),
      pipeline,
      new_conversation: false,
      artifact_ids: [],
    };
    this.planner.decide((draft) => startJob(draft, { ...this.signature, ...fresh, ...start }, terms));
    return this.settle();
  }

  private move(command: Unsigned<Move>): Promise<JobView> {
    this.planner.decide((draft) => moveJob(draft, { ...this.signature, ...command }));
    return this.settle();
  }

  /** The clock jumps over the delays of retries and over short sleeps, which a server counts as work. */
  private async settle(): Promise<JobView> {
    for (;;) {
      while (this.running.size > 0) await Promise.all(this.running);
      if (this.faults.length > 0) throw this.faults.splice(0)[0];
      const job = this.latest;
      const isAtWork = isWorking(job.status) || stepsThatAre(job, 'running').length > 0;
      if (!isAtWork || !this.planner.jumpToDue()) return this.job;
    }
  }
}
