import {
  CairnError,
  isFields,
  safetyVerdict,
  type Fields,
  type JobRequestView,
  type PreviewView,
  type QuestionOption,
} from '#engine/contracts';
import { editPointOf, resultOf, type Definition, type Job, type Pipeline } from '#engine/pipeline';
import { forecast, preflightOf } from '../chat/preflight.js';
import type { Dialogue, Intent, Reading, Rehearsal, Setting } from './dialogue.js';

const APPROVES = /^\W*(approved?|yes|ok(ay)?|lgtm|looks good|go ahead|confirm(ed)?)\W*$/i;
const REJECTS = /^\W*(abort|reject(ed)?|cancel|no)\W*$/i;

/** "2", "#2" and "option 2." mean the second option, unless one of the options is called that. */
function optionNamed(message: string, options: QuestionOption[]): QuestionOption | undefined {
  const typed = message.trim().toLowerCase();
  const number = /^(?:#|option )?(\d+)[.)]?$/.exec(typed)?.[1];
  const named = options.find(({ value, label }) => [value, label].some((it) => it.toLowerCase() === typed));
  return named ?? options[Number(number) - 1];
}

/** Passes messages on as they are. A message after a result is a request to change it. */
export class PlainDialogue implements Dialogue {
  constructor(
    private readonly pipeline: Pipeline,
    private readonly definitionOf: (job: Job) => Promise<Definition>,
  ) {}

  open(_message: string, context: Fields): Reading {
    return { input: { context, edits: [], base: null }, uploads: this.uploadsIn(context) };
  }

  answer(...[, { options }, { message, value }]: Parameters<Dialogue['answer']>): Reading {
    if ((value ?? message?.trim() ?? '') === '') {
      const choices =
        options.length > 0 ? ` The options are: ${options.map((option) => option.value).join(', ')}.` : '';
      throw new CairnError('invalid_answer', `The answer is empty. Send a message or a value.${choices}`);
    }
    return {
      input: {},
      picked: (value ?? '') === '' ? optionNamed(message ?? '', options)?.value : undefined,
    };
  }

  amend(job: Job, context: Fields): Reading {
    const before = isFields(job.input.context) ? job.input.context : {};
    return { input: { context: { ...before, ...context } }, uploads: this.uploadsIn(context) };
  }

  async reply(message: string, { latest }: Setting): Promise<Intent> {
    if (latest.status === 'AWAITING_CONFIRMATION') {
      if (APPROVES.test(message)) return { kind: 'confirm' };
      if (REJECTS.test(message)) return { kind: 'reject' };
    } else if (latest.status !== 'COMPLETED') {
      return {
        kind: 'fresh',
        reading: this.open(message, isFields(latest.input.context) ? latest.input.context : {}),
      };
    }
    const { message: request, context, edits } = latest.input;
    const input = {
      message: request,
      context,
      edits: [...(Array.isArray(edits) ? (edits as unknown[]) : []), message],
      base: resultOf(latest) ?? null,
    };
    return {
      kind: 'edit',
      base: latest,
      reading: { input },
      fromStep: editPointOf(await this.definitionOf(latest), latest),
    };
  }

  async preview({ owner, reading, invoke, ...request }: Rehearsal): Promise<PreviewView> {
    const asked = preflightOf(this.pipeline, { ...request, ...reading.input }, owner);
    const documents = (reading.uploads ?? []).map(({ id }) => id);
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

  /** A context field whose schema has `format: artifact` holds the id of an uploaded text. */
  private uploadsIn(context: Fields): NonNullable<Reading['uploads']> {
    return Object.entries(context).flatMap(([field, id]) =>
      this.pipeline.context[field]?.format === 'artifact' && typeof id === 'string'
        ? [{ id, kind: 'text' as const }]
        : [],
    );
  }
}
