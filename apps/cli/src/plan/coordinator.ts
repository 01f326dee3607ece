import type { CairnClient } from '#client';
import { hasEnded, type ArtifactView, type Frame, type JobView } from '#engine/contracts';
import { print, tell } from '../terminal/output.js';
import { withFields } from './memory-file.js';
import { pathIn, readIfThere, replaceFile, saveUnderName } from './plan-files.js';
import type { Folders } from './plan-folders.js';

const PLAN = 'master-plan.md';
const PREFIX = 'master_plan.';

/** The command line's side of `master_plan`: event lines, MEMORY.md, the approved plan and the signal. */
export class Coordinator {
  private readonly memoryDir: string;
  /** How many events of each job have been dealt with. */
  private readonly seen = new Map<string, number>();
  private queue = Promise.resolve();

  constructor(
    private readonly client: CairnClient,
    private readonly folders: Folders,
    private readonly json: boolean,
  ) {
    this.memoryDir = folders.memory ?? folders.outputDir;
  }

  /** A frame is only the cue. Events are read from the log, which also has those from before the stream began. */
  onFrame(frame: Frame): void {
    const isNews = frame.type === 'checkpoint' && frame.event.startsWith(PREFIX);
    if (!isNews && this.seen.has(frame.job_id)) return;
    this.seen.set(frame.job_id, this.seen.get(frame.job_id) ?? 0);
    // What goes wrong here goes wrong again in the last catching up, and is reported there.
    this.queue = this.queue.then(() => this.catchUp(frame.job_id)).catch(() => undefined);
  }

  /** Until it is approved, the plan is a draft, and must not stand where the next stage will look. */
  async save({ id, name }: ArtifactView): Promise<string> {
    await this.queue;
    const bytes = await this.client.download(id);
    return saveUnderName(this.folders.outputDir, name === PLAN ? 'master-plan.draft.md' : name, bytes);
  }

  /** Gives the paths that it wrote. */
  async finish(job: JobView): Promise<string[]> {
    await this.queue;
    await this.catchUp(job.job_id);
    if (!hasEnded(job.status) || job.status === 'REVISED') return [];

    const { result, error, updated_at: at } = job;
    const plan = result?.artifacts.find(({ name }) => name === PLAN);
    if (result?.signal === 'PLAN_APPROVED' && plan) {
      const path = await saveUnderName(this.memoryDir, PLAN, await this.client.download(plan.id));
      const total = String(result.phase_total);
      await this.remember({
        planning_sub_stage: 'complete',
        planning_signal: 'PLAN_APPROVED',
        phase_total: total,
      });
      this.say(path);
      this.say(`PLAN_APPROVED phase_total=${total}`);
      return [path];
    }
    const reason = (error?.detail ?? 'The job was stopped.').replace(/\s+/g, ' ');
    if (job.todos.some(({ status }) => status === 'failed')) this.line(at, 'error', reason);
    this.line(at, 'halt', reason);
    await this.remember({ planning_sub_stage: 'halted', planning_signal: 'PLAN_BLOCKED' });
    this.say(`PLAN_BLOCKED ${reason}`);
    return [];
  }

  private async catchUp(jobId: string): Promise<void> {
    const { items } = await this.client.checkpoints({ job_id: jobId, event: `${PREFIX}*`, limit: 1000 });
    const fresh = items.slice(this.seen.get(jobId));
    this.seen.set(jobId, items.length);
    for (const { event, at, data } of fresh) {
      if (typeof data.detail === 'string') this.line(at, event.slice(PREFIX.length), data.detail);
    }
    const stage = items
      .map(({ data }) => data.planning_sub_stage)
      .findLast((name) => typeof name === 'string');
    if (stage !== undefined && /^\w+$/.test(stage))
      await this.remember({ planning_sub_stage: stage, planning_signal: 'null' });
  }

  private async remember(fields: Record<string, string>): Promise<void> {
    const path = await pathIn(this.memoryDir, 'MEMORY.md');
    const before = (await readIfThere(path)) ?? Buffer.alloc(0);
    const after = withFields(before, fields);
    if (!after.equals(before)) await replaceFile(path, after);
  }

  private line(at: string, type: string, detail: string): void {
    this.say(`- [${at}] [Aristotle] [${type}] — ${detail}`);
  }

  private say(text: string): void {
    if (this.json) tell(text);
    else print(text);
  }
}
