import type { z } from 'zod';
import type { Fields, JobRequestView, MessageRequest, PreviewView, QuestionDraft } from '#engine/contracts';
import type { StoredArtifact } from '#engine/event-log';
import type { Job } from '#engine/pipeline';

/** What the gateway made of a person's words. */
export interface Submission {
  /** Fields for the job's input. */
  input: Fields;
  /** The action that reads the words inside the job. Until it has, the input holds only what rules can tell. */
  readWith?: string | undefined;
  /** For the `pali.requirements.analyzed` checkpoint. */
  analysis?: Fields;
  /** The value of the option that an answer names by its number or label. */
  picked?: string | undefined;
  /** Uploads that the input names, with the kind of file that each must be. */
  uploads?: { id: string; kind: 'image' | 'text' | 'text or an archive' | 'table' }[];
}

/** What is the caller's own. Anybody else's is not found. */
export interface Holdings {
  job(id: string): Promise<Job>;
  artifact(id: string): Promise<StoredArtifact>;
}

/** An edit that a program stated exactly. */
export interface Operated {
  reading: Submission;
  seed?: number;
  /** The result is like that already. */
  changesNothing: boolean;
}

/** A request that has been read, and that is not going to start a job. */
export interface Rehearsal {
  owner: string;
  message: string;
  mode: string | null;
  options: Fields;
  reading: Submission;
  /** Runs an action outside any job, so that nothing is stored or paid for. */
  invoke: <T>(action: string, input: Fields, output: z.ZodType<T>) => Promise<T>;
}

/** How messages are read for a kind of pipeline. The planner never sees more than the input that comes of it. */
export interface Dialogue {
  open(message: string, context: Fields, own: Holdings): Submission | Promise<Submission>;
  answer(job: Job, question: QuestionDraft, reply: Pick<MessageRequest, 'message' | 'value'>): Submission;
  /** Refuses options that have the right form, but name something that does not exist. */
  checkOptions?(options: Fields): void;
  /** The action that reads a reply to a result. */
  readonly replyReader: string;
  /** Whether a step's question is about an earlier reply, so that its answer is read as one. */
  isAboutReply?(question: QuestionDraft): boolean;
  /** Changes to a result that a program states exactly. Left out where results cannot be changed that way. */
  operate?(operations: Fields[], version: Job | undefined, own: Holdings): Promise<Operated>;
  /** A fork's changes to its parent's context. */
  amend(job: Job, context: Fields, own: Holdings): Submission | Promise<Submission>;
  /** What a request would be taken to mean, and what it would cost. */
  preview(rehearsal: Rehearsal): Promise<PreviewView>;
  /** All that the person gave for a job, for the operator who reviews it. */
  requestOf(job: Job): Omit<JobRequestView, 'own'>;
}
