import { z } from 'zod';
import type { Message } from '#ai/providers';
import type { CallResult } from '#engine/runtime';
import { fence } from '../fence.js';
import type { LanguageModel } from '../language-model.js';

/** Takes one text and answers with one, which even small models on servers without tool calls can manage. */
export interface Tool {
  name: string;
  /** What it does, and what its input is. */
  description: string;
  /** While it is open, finishing is not offered: small models take that way out. */
  isNeeded?: boolean;
  run: (input: string) => string | Promise<string>;
}

export interface ToolLoop {
  system: string;
  task: string;
  /** Asked before each step. The loop is over when none is left. */
  openTools: () => Tool[];
  onStep: (step: { action: string; thought: string; observation: string }) => void;
}

const MAX_STEPS = 4;
const FINISH = { name: 'finish', description: 'changes nothing more. Input: empty.' };

/** Reason, act, observe. The tools hold what was achieved, so a failure midway loses none of it. */
export async function runToolLoop(model: LanguageModel, loop: ToolLoop): Promise<CallResult<null>> {
  const messages: Message[] = [];
  const tried = new Set<string>();
  let news = loop.task;
  for (let tools = loop.openTools(); tools.length > 0 && tried.size < MAX_STEPS; tools = loop.openTools()) {
    const actions = tools.some(({ isNeeded }) => isNeeded) ? tools : [...tools, FINISH];
    const menu = actions.map(({ name, description }) => `- ${name}: ${description}`).join('\n');
    messages.push({ role: 'user', content: `${news}\n\nActions:\n${menu}` });
    // Nothing is optional: a small model that may leave a field out, does.
    const step = z.object({
      thought: z.string(),
      action: z.enum(actions.map(({ name }) => name)),
      input: z.string(),
    });
    const result = await model.object(step, {
      system: loop.system,
      messages,
      maxOutputTokens: 1000,
      repairs: 1,
    });
    if (result.kind === 'failed') return result;

    const { thought, action, input } = result.output;
    const tool = tools.find(({ name }) => name === action);
    // A model that repeats itself has nothing more to offer.
    if (!tool || tried.has(`${action} ${input}`)) break;
    tried.add(`${action} ${input}`);
    const observation = await tool.run(input.trim());
    loop.onStep({ action, thought: thought.slice(0, 500), observation: observation.slice(0, 500) });
    messages.push({ role: 'assistant', content: JSON.stringify(result.output) });
    news = fence('observation', observation);
  }
  return { kind: 'done', output: null };
}
