import { join, resolve } from 'node:path';
import { z } from 'zod';
import { ApiError, type CairnClient } from '#client';
import {
  CairnError,
  hasEnded,
  isWorking,
  type ArtifactView,
  type Frame,
  type JobView,
  type QuestionView,
} from '#engine/contracts';
import { EXIT, exitCodeOf } from '../terminal/exit-codes.js';
import { commandName, hasPerson, print, printJson, tell } from '../terminal/output.js';
import { choose, type } from '../terminal/prompts.js';
import { designSummary } from './design-summary.js';
import { saveArtifact, uploadFile } from './files.js';
import { ownResultOf } from './own-result.js';
import { showProgress } from './progress.js';

export interface ConductFlags {
  outputDir?: string;
  json?: true;
  /** Ask nothing, and confirm a result that passed its checks. */
  yes?: true;
  /** False leaves the result waiting, so that it can be edited later. */
  confirm?: boolean;
}

export interface Conducting extends ConductFlags {
  onFrame?: (frame: Frame) => void;
  /** Saves an artifact in another way than the usual, and gives its path. */
  saveFile?: (artifact: ArtifactView, dir: string) => Promise<string>;
  /** Readies the folder for a result that has files. */
  beforeSave?: (artifacts: ArtifactView[], dir: string) => Promise<void>;
  /** Says more of a result, before it is decided on. */
  onResult?: (job: JobView) => void;
  /** Runs once the files are saved, and gives the paths of any more that it wrote. */
  onFinish?: (job: JobView) => Promise<string[]>;
}

const printedLines = z.object({ requirements: z.object({ text_content: z.array(z.string()) }) });

/** No option has this value, since text is cleaned of NUL. */
const OWN_WORDS = '\0';

/** Takes a job as far as it can go: shows progress, asks its questions, saves its files, and sets the exit code. */
export async function conduct(client: CairnClient, started: JobView, how: Conducting): Promise<JobView> {
  const conductor = new Conductor(client, how);
  let job = started;
  for (;;) {
    const next = await conductor.step(job).catch((error: unknown) => {
      // A person can simply be asked again.
      if (!conductor.interactive || !(error instanceof CairnError) || !isMendable(error)) throw error;
      tell(error.message, 'yellow');
      return client.job(job.job_id);
    });
    if (!next) break;
    job = next;
  }
  await conductor.finish(job);
  return job;
}

const isMendable = (error: CairnError): boolean =>
  error instanceof ApiError ? error.status < 500 && error.status !== 404 : error.code === 'file_unreadable';

class Conductor {
  readonly interactive: boolean;
  private readonly saved = new Map<string, string>();
  private readonly warned = new Set<string>();
  private shown: string | undefined;
  private detached = false;

  constructor(
    private readonly client: CairnClient,
    private readonly how: Conducting,
  ) {
    this.interactive = hasPerson() && !how.yes;
  }

  /** The job after one move, or nothing when there is no more to do from here. */
  step(job: JobView): Promise<JobView | undefined> {
    const [question] = job.questions;
    if (isWorking(job.status)) return this.follow(job);
    if (job.reply && !question) {
      tell(job.reply);
      this.warned.add(job.reply);
    }
    if (job.status === 'AWAITING_CONFIRMATION') return this.decide(job);
    if (this.interactive && job.review) return this.review(job, job.review.detail);
    return this.interactive && question ? this.answer(job, question) : Promise.resolve(undefined);
  }

  async finish(job: JobView): Promise<void> {
    await this.save(job);
    for (const path of (await this.how.onFinish?.(job)) ?? []) this.saved.set(path, path);
    if (job.error) tell(job.error.detail, 'red');
    if (job.cost_usd > 0) tell(`Cost: $${job.cost_usd}`, 'dim');
    if (job.status === 'CANCELLED' && !job.error) tell('The job was cancelled.', 'yellow');
    else if (!hasEnded(job.status) || job.questions.length > 0) tell(adviceFor(job), 'yellow');
    if (this.how.json) printJson({ ...job, files: [...this.saved.values()] });
    process.exitCode = this.detached ? EXIT.interrupted : exitCodeOf(job.status);
  }

  private async follow(job: JobView): Promise<JobView | undefined> {
    const interruption = new AbortController();
    const interrupt = (): void => interruption.abort();
    process.on('SIGINT', interrupt);
    try {
      return await this.client.settle(job, {
        onFrame: this.how.onFrame ?? showProgress,
        signal: interruption.signal,
      });
    } catch (error) {
      if (!interruption.signal.aborted) throw error;
      return await this.interrupted(job);
    } finally {
      process.off('SIGINT', interrupt);
    }
  }

  private async interrupted(job: JobView): Promise<JobView | undefined> {
    const options = [
      { value: 'detach', label: 'Detach', description: 'keep the job, and resume it later' },
      { value: 'stop', label: 'Stop', description: 'cancel the job' },
    ];
    if (hasPerson() && (await choose('Interrupted.', options)) === 'stop')
      return this.client.stop(job, 'Ctrl-C');
    this.detached = true;
    return undefined;
  }

  private async answer(job: JobView, question: QuestionView): Promise<JobView | undefined> {
    const { question_id, options, position, total } = question;
    const content =
      position === undefined ? question.content : `(${position} of ${total ?? position}) ${question.content}`;
    const isUpload = question.selector_id === 'reference_image';
    const value =
      options.length > 0
        ? await choose(content, [...options, { value: OWN_WORDS, label: 'Something else…' }])
        : OWN_WORDS;
    if (value === undefined) return this.interrupted(job);
    if (value !== OWN_WORDS) return this.client.message(job, { question_id, value });

    const message = await type(
      options.length > 0 ? 'In your own words:' : isUpload ? `${content} (a path, or "skip")` : content,
    );
    if (message === undefined) return this.interrupted(job);
    const isPath = isUpload && /[./\\]/.test(message);
    const reply = isPath
      ? { value: await uploadFile(this.client, message.trim().replace(/^(['"])(.*)\1$/, '$2')) }
      : { message };
    return this.client.message(job, { question_id, ...reply });
  }

  private async review(job: JobView, detail: string): Promise<JobView | undefined> {
    const decision = await choose(`Held for review. ${detail}`, [
      { value: 'later', label: 'Decide later' },
      { value: 'approve', label: 'Approve' },
      { value: 'reject', label: 'Reject' },
    ]);
    return decision === 'approve' || decision === 'reject' ? this.client.review(job, decision) : undefined;
  }

  private async decide(job: JobView): Promise<JobView | undefined> {
    this.how.onResult?.(job);
    await this.save(job);
    const lines = printedLines.safeParse(job.result).data?.requirements.text_content ?? [];
    if (lines.length > 0) tell(`It will print: ${lines.map((line) => `“${line}”`).join(', ')}`);
    if (typeof job.result?.summary === 'string') tell(`\n${job.result.summary}\n`);
    for (const line of designSummary(job)) tell(line, 'dim');
    if (this.how.confirm === false) return undefined;
    // Guessed words, and a change that was not made, are for a person to look at.
    const isBeyondDoubt = job.result?.approved === true && !job.unsure?.length && !job.reply;
    if (!this.interactive) return isBeyondDoubt ? this.client.confirm(job) : undefined;

    const choice = await choose('Have a look. What next?', [
      { value: 'approve', label: 'Confirm' },
      { value: 'edit', label: 'Change something' },
      { value: 'later', label: 'Decide later' },
      { value: 'reject', label: 'Reject' },
    ]);
    if (choice === 'approve' || choice === 'reject') return this.client.confirm(job, choice);
    const message = choice === 'edit' ? await type('What should change?') : undefined;
    return message === undefined ? undefined : this.client.message(job, { message });
  }

  private async save(job: JobView): Promise<void> {
    // The end of a time-ordered id is its random part.
    const dir = resolve(this.how.outputDir ?? join('cairn-output', job.conversation_id.slice(-8)));
    const artifacts = job.result?.artifacts ?? [];
    if (artifacts.length > 0) await this.how.beforeSave?.(artifacts, dir);
    for (const artifact of artifacts) {
      const key = `${artifact.id} ${artifact.name}`;
      if (this.saved.has(key)) continue;
      const path = await (this.how.saveFile?.(artifact, dir) ?? saveArtifact(this.client, artifact, dir));
      this.saved.set(key, path);
      if (!this.how.json) print(path);
    }
    const own = ownResultOf(job);
    if (own !== undefined && own !== this.shown && !this.how.json) print((this.shown = own));
    for (const { detail } of job.result?.warnings ?? []) {
      if (!this.warned.has(detail)) tell(`! ${detail}`, 'yellow');
      this.warned.add(detail);
    }
  }
}

function adviceFor({
  job_id: id,
  pipeline,
  status,
  questions: [question],
  review,
  waits: [wait] = [],
}: JobView): string {
  const cairn = commandName();
  if (question) {
    const options =
      question.options.length > 0 ? ` (${question.options.map(({ value }) => value).join(' | ')})` : '';
    return `${question.content}${options}\nAnswer with: ${cairn} reply ${id} 'your answer'`;
  }
  if (review)
    return `${review.detail}\nDecide with: ${cairn} jobs review ${id} approve|reject --hold ${review.hold_id ?? ''}`;
  if (wait?.signal)
    return `The job waits until ${wait.until} for a signal. Send it with: ${cairn} jobs signal ${id} ${wait.signal}`;
  if (wait) return `The job sleeps until ${wait.until}, and goes on by itself if a server is running then.`;
  if (status === 'AWAITING_CONFIRMATION' && pipeline === 'batch')
    return `The batch waits for your word: ${cairn} reply ${id} yes. Or correct it: ${cairn} batch ${id} FILE`;
  return status === 'AWAITING_CONFIRMATION'
    ? `The result waits for your word: ${cairn} reply ${id} yes, or with a change in place of "yes".`
    : `The job is kept. Go on with: ${cairn} resume ${id}`;
}
