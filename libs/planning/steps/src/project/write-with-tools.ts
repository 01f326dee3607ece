import { createHash } from 'node:crypto';
import { z } from 'zod';
import { fence, readText, saveText, type LanguageModel, type Prompt } from '#ai/language';
import type { Message } from '#ai/providers';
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
const WRITE_NOW = 'There is nothing more to look up. Now write what your instructions ask for.';

/** A stage's prose. Until its turns or its money run out, the model may first list, search and read the project. */
export async function writeWithTools(
  model: LanguageModel,
  prompt: Prompt & { prompt: string },
  project: Project | null,
  limits: z.infer<typeof lookupLimits>,
  context: StepContext,
): Promise<CallResult<string>> {
  const { system } = prompt;
  // Last, since the material closes by telling the model to write.
  const messages: Message[] = [{ role: 'user', content: `${prompt.prompt}\n\n${LOOKUP_INSTRUCTIONS}` }];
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

  const results = new Map<string, string>();
  let room = MAX_RESULT_CHARACTERS;
  for (let turn = 1; turn <= limits.turns && room > 0 && usd <= limits.usd; turn += 1) {
    const reply = await model.text({ system, messages, maxOutputTokens: prompt.maxOutputTokens });
    if (reply.kind === 'failed') return reply;
    const lookups = lookupsIn(reply.output);
    if (lookups.length === 0) return reply;

    const known = results.size;
    for (const lookup of lookups) {
      if (results.has(requestFor(lookup)) || room <= 0) continue;
      const result = await journalledLookup(project, lookup, context);
      if (result.kind === 'failed') return result;
      room -= result.output.length;
      results.set(requestFor(lookup), fence(`${lookup.tool} ${lookup.argument}`, result.output));
    }
    if (results.size === known) break;
    messages.push(
      // Only the requests are kept: a model that does not wait for the results makes them up.
      { role: 'assistant', content: lookups.map(requestFor).join('\n') },
      { role: 'user', content: [...[...results.values()].slice(known), GO_ON].join('\n\n') },
    );
    usd += priceOfTurn();
  }
  // Asked afresh and offered no tools, even a model that could only echo them gets to write.
  const found = [prompt.prompt, '# Looked up in the project', ...results.values(), WRITE_NOW];
  return model.text({ ...prompt, prompt: found.join('\n\n') });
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
