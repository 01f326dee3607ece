import { createHash } from 'node:crypto';
import { z } from 'zod';
import { splitModelId, type ModelTable } from '#ai/contracts';
import { reservationFor, slotsAt, type Question } from '#ai/providers';
import { artifactRef, cleanText, type CallOutcome } from '#engine/contracts';
import type { CallResult, StepContext } from '#engine/runtime';
import type { ChosenModel } from './choose-model.js';
import { LiveReply, mayStream } from './live-reply.js';
import { refuseProgram } from './offered-models.js';

/** One model, for one role in one step. */
export interface Binding extends ChosenModel {
  role: string;
  table: ModelTable;
  context: StepContext;
  /** In characters. Longer replies are artifacts, so that the log stays small. */
  inlineLimit?: number;
  /** Whether its words go out as deltas. Those of a model that judges or reads for Cairn do not. */
  stream?: boolean;
}

const DEFAULT_INLINE_LIMIT = 4000;
const recorded = z.object({
  reply: z.union([z.string(), artifactRef]),
  cut_off: z.boolean(),
  cost_usd: z.number().default(0),
});

/** One request through the journal. The same question in the same step and round is answered from the log. */
export async function journalledCompletion(
  binding: Binding,
  question: Question,
): Promise<CallResult<{ text: string; isCutOff: boolean; costUsd: number }>> {
  const { role, modelId, entry, send, table, context, inlineLimit = DEFAULT_INLINE_LIMIT } = binding;
  const { signal } = context;
  refuseProgram(modelId, context.guest);
  const intent = {
    name: `${role}:${digestOf(modelId, question)}`,
    ...splitModelId(modelId),
    reserved_usd: reservationFor(question, modelId, entry),
    on_unknown: 'retry' as const,
  };
  const run = async (): Promise<CallOutcome> => {
    const live =
      binding.stream && mayStream(context) ? new LiveReply(context, { role, model: modelId }) : undefined;
    const outcome = await send(question, signal, live?.add);
    live?.end(outcome.kind === 'done' ? outcome.text : undefined);
    if (outcome.kind !== 'done') return outcome;
    const text = cleanText(outcome.text);
    const reply =
      text.length <= inlineLimit
        ? text
        : await context.saveArtifact({
            name: 'reply.txt',
            role: 'reply',
            media_type: 'text/plain',
            bytes: Buffer.from(text),
          });
    return {
      kind: 'done',
      output: { reply, cut_off: outcome.isCutOff, cost_usd: outcome.cost_usd },
      cost_usd: outcome.cost_usd,
      usage: outcome.usage,
    };
  };

  const result = await context.inLine(
    slotsAt(intent.provider, table),
    () => context.call(intent, recorded, run),
    signal,
  );
  if (result.kind === 'failed') return result;
  const { reply, cut_off, cost_usd } = result.output;
  const text =
    typeof reply === 'string' ? reply : Buffer.from((await context.readArtifact(reply.id)).bytes).toString();
  return { kind: 'done', output: { text, isCutOff: cut_off, costUsd: cost_usd } };
}

function digestOf(
  modelId: string,
  { system, messages, prompt, jsonSchema, maxOutputTokens, images = [] }: Question,
): string {
  const hash = createHash('sha256').update(
    JSON.stringify([modelId, system, messages, prompt, jsonSchema, maxOutputTokens]),
  );
  for (const { bytes } of images) hash.update(bytes);
  return hash.digest('hex').slice(0, 16);
}
