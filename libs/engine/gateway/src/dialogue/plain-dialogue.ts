import {
  CairnError,
  isFields,
  safetyVerdict,
  type Fields,
  type JobRequestView,
  type PreviewView,
  type QuestionOption,
} from '#engine/contracts';
import type { Job, Pipeline } from '#engine/pipeline';
import { forecast, preflightOf } from '../chat/preflight.js';
import type { Dialogue, Submission, Rehearsal } from './dialogue.js';

const numberIn = (message: string): number => Number(/^(?:#|option )?(\d+)[.)]?$/i.exec(message.trim())?.[1]);

/** "2", "#2" and "option 2." mean the second option, unless one of the options is called that. */
export function optionNamed(message: string, options: QuestionOption[]): QuestionOption | undefined {
  const typed = message.trim().toLowerCase();
  const named = options.find(({ value, label }) => [value, label].some((it) => it.toLowerCase() === typed));
  return named ?? options[numberIn(message) - 1];
}

/** A small number picks an option, unless the options are amounts themselves. A year is an answer of its own. */
function refuseMissingOption(message: string, options: QuestionOption[]): void {
  const number = numberIn(message);
  if (number < 100 && options.length > 0 && !options.some(({ label }) => /^\W?\d/.test(label)))
    throw new CairnError(
      'invalid_answer',
      `There is no option ${number}. Pick one from 1 to ${options.length}, or answer in words.`,
    );
}

/** Passes messages on as they are. Of a reply, only the intent is read. */
export class PlainDialogue implements Dialogue {
  readonly replyReader = 'prompt.read_intent';

  constructor(private readonly pipeline: Pipeline) {}

  open(_message: string, context: Fields): Submission {
    return { input: { context, edits: [], base: null }, uploads: this.uploadsIn(context) };
  }

  answer(...[, { options }, { message, value }]: Parameters<Dialogue['answer']>): Submission {
    if ((value ?? message?.trim() ?? '') === '') {
      const choices =
        options.length > 0 ? ` The options are: ${options.map((option) => option.value).join(', ')}.` : '';
      throw new CairnError('invalid_answer', `The answer is empty. Send a message or a value.${choices}`);
    }
    if ((value ?? '') !== '') return { input: {} };
    const picked = optionNamed(message ?? '', options)?.value;
    if (picked === undefined) refuseMissingOption(message ?? '', options);
    return { input: {}, picked };
  }

  amend(job: Job, context: Fields): Submission {
    const before = isFields(job.input.context) ? job.input.context : {};
    return { input: { context: { ...before, ...context } }, uploads: this.uploadsIn(context) };
  }

  async preview({ owner, reading, invoke, ...request }: Rehearsal): Promise<PreviewView> {
    const asked = preflightOf(this.pipeline, { ...request, ...reading.input }, owner);
    const documents = (reading.uploads ?? []).filter(({ kind }) => kind === 'text').map(({ id }) => id);
    const [safety, expected] = await Promise.all([
      invoke('safety.check', { texts: [request.message], documents, purpose: 'text' }, safetyVerdict),
      asked ? invoke(asked.action, asked.input, forecast) : forecast.parse({}),
    ]);
    return { requirements: null, safety, ...expected };
  }

  requestOf({ input, answers }: Job): Omit<JobRequestView, 'own'> {
    const said = [input.message, ...answers.map(({ answer }) => answer), input.edits].flat();
    return { texts: said.filter((text) => typeof text === 'string'), reference_image: null };
  }

  /** A context field whose schema has `format: artifact` holds the id of an uploaded text. So may a list's items. */
  private uploadsIn(context: Fields): NonNullable<Submission['uploads']> {
    return Object.entries(context).flatMap(([field, value]) => {
      const { format, items, archive } = this.pipeline.context[field] ?? {};
      const ids = (isFields(items) ? items.format : format) === 'artifact' ? [value].flat() : [];
      const kind = archive === true ? 'text or an archive' : 'text';
      return ids.filter((id) => typeof id === 'string').map((id) => ({ id, kind }) as const);
    });
  }
}
