import type {
  BlobResourceContents,
  CallToolResult,
  ContentBlock,
  TextResourceContents,
} from '@modelcontextprotocol/server';
import { CairnError, type ArtifactView, type JobView, type QuestionView } from '#engine/contracts';
import type { Desk } from './desk.js';

export const FILE_URI = 'cairn://jobs/{job}/files/{id}';

/** What a model's context has room for. Anything larger comes as a link. */
const MAX_PICTURE_SIDE = 2048;
const MAX_PICTURE_BYTES = 3_500_000;
const MAX_TEXT_LENGTH = 60_000;
const MAX_FIELD_LENGTH = 2000;

export const said = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

export const optionsOf = ({ options }: QuestionView): string[] =>
  options.map(({ label }, index) => `${index + 1}. ${label}`);

/** A job as the model and the person get to see it: where it stands, what comes next, and what it has made. */
export async function resultFor(desk: Desk, job: JobView, note?: string): Promise<CallToolResult> {
  const { job_id, conversation_id, status, result } = job;
  const { artifacts = [], warnings = [], safety, approved, ...own } = result ?? {};
  const [main] = artifacts;
  // A document says what the fields would.
  const told = main && isText(main) ? [] : Object.entries(own);
  const small = told.filter(([, value]) => JSON.stringify(value).length <= MAX_FIELD_LENGTH);
  const lines = [
    `Job ${job_id} (${job.pipeline}) is ${status}.${job.cost_usd > 0 ? ` It has cost $${job.cost_usd}.` : ''}`,
    note,
    job.questions.length === 0 && job.reply,
    ...job.questions.flatMap((question) => [`Question: ${question.content}`, ...optionsOf(question)]),
    job.error && `Error: ${job.error.detail}`,
    approved === false && 'This is the best attempt. It did not pass the quality check.',
    ...warnings.map(({ detail }) => `Warning: ${detail}`),
    small.length > 0 && `Result: ${JSON.stringify(Object.fromEntries(small))}`,
    ...(desk.publicUrl ? artifacts.map(({ name, url }) => `${name}: ${desk.publicUrl ?? ''}${url}`) : []),
    nextStepOf(job),
    desk.local && artifacts.length > 0 && 'job_save writes its files to a folder.',
  ];
  return {
    content: [
      { type: 'text', text: lines.filter(Boolean).join('\n') },
      ...(await shown(desk, main)),
      ...artifacts.map(({ id, name, role, media_type: mimeType }): ContentBlock => ({
        type: 'resource_link',
        uri: FILE_URI.replace('{job}', job_id).replace('{id}', id),
        name,
        description: role,
        mimeType,
      })),
    ],
    isError: status === 'FAILED' || status === 'BLOCKED',
    // Not `structuredContent`, which some clients show to the model in place of the pictures.
    _meta: { 'cairn/job': { job_id, conversation_id, status } },
  };
}

function nextStepOf({ status, questions, review, waits = [], progress }: JobView): string | undefined {
  if (questions.length > 0) return 'Ask the person, and pass their answer to job_reply.';
  switch (status) {
    case 'PLANNING':
    case 'GENERATING':
      return `It is ${Math.round(progress.progress_pct * 100)}% done, and goes on by itself. Call job_status to wait for it.`;
    case 'AWAITING_CONFIRMATION':
      return 'Show the person the result. Then call job_confirm with their decision, or job_reply with their change.';
    case 'AWAITING_REVIEW':
      return `An operator has to decide first. ${review?.detail ?? ''}`;
    case 'AWAITING_SIGNAL':
      return `It waits until ${waits.map(({ until }) => until).join(' and ')} at the latest.`;
    case 'FAILED':
      return 'Once the cause is mended, job_resume goes on from there.';
    default:
      return undefined;
  }
}

const isText = ({ media_type: type }: ArtifactView): boolean => /^text\/|json$/.test(type);

/** The main file itself, where it is a picture or a text of a size to look at. */
async function shown({ client }: Desk, main: ArtifactView | undefined): Promise<ContentBlock[]> {
  if (!main) return [];
  const { id, name, media_type: mimeType, width = 0, height = 0 } = main;
  const isPicture = /^image\/(png|jpeg|webp)$/.test(mimeType) && Math.max(width, height) <= MAX_PICTURE_SIDE;
  if (!isPicture && !isText(main)) return [];
  const bytes = Buffer.from(await client.download(id));
  if (isPicture)
    return bytes.length > MAX_PICTURE_BYTES
      ? []
      : [{ type: 'image', mimeType, data: bytes.toString('base64') }];
  const text = bytes.toString();
  const rest = text.length > MAX_TEXT_LENGTH ? `\n\n[The rest is in the file ${name}.]` : '';
  return [{ type: 'text', text: text.slice(0, MAX_TEXT_LENGTH).toWellFormed() + rest }];
}

export async function fileContents(
  { client }: Desk,
  uri: string,
  jobId: string,
  id: string,
): Promise<TextResourceContents | BlobResourceContents> {
  const file = (await client.job(jobId)).result?.artifacts.find((artifact) => artifact.id === id);
  if (!file) throw new CairnError('artifact_not_found', `The job ${jobId} has no file ${id}.`);
  const bytes = Buffer.from(await client.download(id));
  const about = { uri, mimeType: file.media_type };
  return isText(file) ? { ...about, text: bytes.toString() } : { ...about, blob: bytes.toString('base64') };
}
