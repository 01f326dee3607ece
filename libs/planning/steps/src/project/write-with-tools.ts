import { createHash } from 'node:crypto';
import { z } from 'zod';
import { fence, FENCE_RULE, readText, saveText, type LanguageModel, type Prompt } from '#ai/language';
import { messagesOf } from '#ai/providers';
import { artifactRef } from '#engine/contracts';
import type { CallResult, StepContext } from '#engine/runtime';
import {
  LOOKUP_INSTRUCTIONS,
  lookUp,
  lookupsIn,
  requestFor,
  type Lookup,
  type Project,
} from '#planning/rules';
import { ifSafe, WITHHELD } from './shown.js';

/** How far one stage may go in looking things up. Jobs from before there were tools have none. */
export const lookupLimits = z
  .object({ turns: z.int().min(0), usd: z.number().min(0) })
  .default({ turns: 0, usd: 0 });

/** All that one stage is handed, so that its conversation stays within a model's context. */
const MAX_RESULT_CHARACTERS = 80_000;
const REQUEST_TOKENS = 200;
const GO_ON = 'Ask for more, or write what your instructions ask for.';
const WRITE_NOW =
  'You can look up nothing more. Now write what your instructions ask for, with no request in it.';

/** A stage's prose. Until its turns or its money run out, the model may first list, search and read the project. */
export async function writeWithTools(
  model: LanguageModel,
  prompt: Prompt,
  project: Project | null,
  limits: z.infer<typeof lookupLimits>,
  context: StepContext,
): Promise<CallResult<string>> {
  const system = [prompt.system ?? FENCE_RULE, LOOKUP_INSTRUCTIONS].join('\n\n');
  const messages = [...messagesOf(prompt)];
  const priceOfTurn = (): number => model.estimateUsd({ system, messages, maxOutputTokens: REQUEST_TOKENS });
  if (!project || limits.turns === 0) return model.text(prompt);
  let usd = priceOfTurn();
  if (usd > limits.usd) {
    context.checkpoint(
      'genplan.project.tools_withheld',
      { turn_usd: usd, lookup_usd: limits.usd },
      'warning',
    );
    return model.text(prompt);
  }

  const asked = new Set<string>();
  let room = MAX_RESULT_CHARACTERS;
  let refusals = 0;
  for (let turn = 1, isOpen = true; ; turn += 1) {
    const reply = await model.text({ system, messages, maxOutputTokens: prompt.maxOutputTokens });
    if (reply.kind === 'failed') return reply;
    const lookups = lookupsIn(reply.output);
    if (lookups.length === 0) return reply;
    if (!isOpen && (refusals += 1) > 1) {
      const detail = `${model.id} went on asking for files, and wrote no answer. Set options.lookup_turns to 0, or choose another model.`;
      return { kind: 'failed', code: 'language.unreadable', detail, retryable: false };
    }
    // Only the requests are kept: a model that does not wait for the results makes them up.
    messages.push({ role: 'assistant', content: lookups.map(requestFor).join('\n') });

    const results: string[] = [];
    for (const lookup of isOpen ? lookups : []) {
      const request = requestFor(lookup);
      if (asked.has(request) || room <= 0) continue;
      asked.add(request);
      const result = await journalledLookup(project, lookup, context);
      if (result.kind === 'failed') return result;
      room -= result.output.length;
      results.push(fence(`${lookup.tool} ${lookup.argument}`, result.output));
    }
    const answer = { role: 'user' as const, content: results.join('\n\n') };
    messages.push(answer);
    usd += priceOfTurn();
    isOpen = results.length > 0 && turn < limits.turns && room > 0 && usd <= limits.usd;
    answer.content = [...results, isOpen ? GO_ON : WRITE_NOW].join('\n\n');
  }
}

/** After a crash the model is shown the same results, verdicts included, so its replies come from the journal too. */
async function journalledLookup(
  project: Project,
  lookup: Lookup,
  context: StepContext,
): Promise<CallResult<string>> {
  const digest = createHash('sha256').update(lookup.argument).digest('hex').slice(0, 16);
  const intent = {
    name: `${lookup.tool}:${digest}`,
    provider: 'project',
    model: lookup.tool,
    reserved_usd: 0,
    on_unknown: 'retry' as const,
  };
  const result = await context.call(
    intent,
    z.object({ text: artifactRef, withheld: z.boolean() }),
    async () => {
      const text = await ifSafe(lookUp(project, lookup), context);
      const output = {
        text: await saveText(context, 'lookup.md', 'lookup', text),
        withheld: text === WITHHELD,
      };
      return { kind: 'done', output, cost_usd: 0 };
    },
  );
  if (result.kind === 'failed') return result;
  const { text, withheld } = result.output;
  context.checkpoint(
    'genplan.project.looked_up',
    { ...lookup, withheld, result: text.id },
    withheld ? 'warning' : 'info',
  );
  return { kind: 'done', output: await readText(context, text) };
}
