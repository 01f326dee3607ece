import { z } from 'zod';
import {
  reservationFor,
  extractJson,
  messagesOf,
  withoutReasoning,
  type Message,
  type Question,
} from '#ai/providers';
import type { Failure, Fields } from '#engine/contracts';
import type { CallResult } from '#engine/runtime';
import { journalledCompletion, type Binding } from './journalled-completion.js';

export type Prompt = Omit<Question, 'jsonSchema'>;

const DEFAULT_REPAIRS = 2;
export const CUT_OFF = 'the reply ran into its length limit';

function jsonSchemaOf(schema: z.ZodType): Fields {
  const { $schema, ...jsonSchema } = z.toJSONSchema(schema, { io: 'input' });
  return jsonSchema;
}

/** Every request is journalled. A failure is fit to return as the step's own outcome. */
export class LanguageModel {
  /** `provider/model`, for a verdict's `checked_by`. */
  readonly id: string;
  readonly seesImages: boolean;
  /** What its replies have cost. Those from the journal count, so a repeated step comes to the same sum. */
  spentUsd = 0;

  constructor(private readonly binding: Binding) {
    this.id = binding.modelId;
    this.seesImages = binding.entry.vision;
  }

  /** What one reply to this would reserve of a budget. */
  estimateUsd(question: Question): number {
    return reservationFor(question, this.id, this.binding.entry);
  }

  /** A whole reply. An empty or cut-off one is a failure. */
  async text(prompt: Prompt): Promise<CallResult<string>> {
    const result = await this.ask(prompt);
    if (result.kind === 'failed') return result;
    if (result.output.isCutOff) return this.unreadable(CUT_OFF);
    const text = withoutReasoning(result.output.text);
    return text ? { kind: 'done', output: text } : this.unreadable('the reply is empty');
  }

  /**
   * An object that fits the schema. The model is shown what was wrong and asked again, `repairs` times. Once a
   * reply has been cut off, the server is given `shorter`: the same schema with bounds, so that the next one ends.
   * `jsonSchema` is what the model is shown, where `schema` cannot say it.
   */
  async object<T>(
    schema: z.ZodType<T>,
    {
      repairs = DEFAULT_REPAIRS,
      shorter,
      jsonSchema = jsonSchemaOf(schema),
      ...prompt
    }: Question & { repairs?: number; shorter?: z.ZodType },
  ): Promise<CallResult<T>> {
    // Local servers enforce a schema without ever showing it to the model.
    const format = `Answer with one JSON object and nothing else. It must fit this schema:\n${JSON.stringify(jsonSchema)}`;
    const system = [prompt.system, format].filter(Boolean).join('\n\n');
    let messages: Message[] = messagesOf(prompt);

    for (let repair = 0; ; repair += 1) {
      const result = await this.ask({ ...prompt, system, messages, prompt: undefined, jsonSchema });
      if (result.kind === 'failed') return result;
      const { text, isCutOff } = result.output;
      // A whole object in a cut-off reply may be a draft that the model was about to correct.
      const read = isCutOff ? { ok: false as const, problem: CUT_OFF } : extractJson(text, schema);
      if (read.ok) return { kind: 'done', output: read.value };
      if (repair >= repairs) return this.unreadable(read.problem);
      if (isCutOff && shorter) jsonSchema = jsonSchemaOf(shorter);
      const wanted = isCutOff ? 'a far shorter' : 'the corrected';
      messages = [
        ...messages,
        { role: 'assistant', content: isCutOff ? '(too long)' : withoutReasoning(text) || '(no answer)' },
        {
          role: 'user',
          content: `That could not be used: ${read.problem}. Send only ${wanted} JSON object.`,
        },
      ];
    }
  }

  private async ask(question: Question): ReturnType<typeof journalledCompletion> {
    if (question.images?.length && !this.seesImages) {
      const detail = `${this.id} cannot be shown pictures. If it can, set "vision: true" in its entry in models.yaml.`;
      return { kind: 'failed', code: 'language.no_vision', detail, retryable: false };
    }
    const result = await journalledCompletion(this.binding, question);
    if (result.kind === 'done') this.spentUsd += result.output.costUsd;
    return result;
  }

  /** Not retryable, since another attempt would be given the same replies from the journal. */
  private unreadable(problem: string): Failure {
    return {
      kind: 'failed',
      code: 'language.unreadable',
      detail: `${this.id} gave no usable answer: ${problem}.`,
      retryable: false,
    };
  }
}
