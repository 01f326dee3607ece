import { consult, fence, instructionsFor, runToolLoop, type Tool } from '#ai/language';
import { mentions } from '#design/brief';
import { gateVerdict, type Design, type GenerationPlan, type PromptPlan } from '#design/contracts';
import { CairnError } from '#engine/contracts';
import type { Settings, StepContext } from '#engine/runtime';
import { composePrompt, type Composition } from './compose.js';
import { referencesOn } from './references.js';
import { isAllowed, subjectPart } from './parts.js';

/** A longer request has detail enough of its own. */
const MAX_REQUEST_LENGTH = 1000;
const MAX_ADDED_LENGTH = 700;
/** Words that any honest rewording may drop. */
const SMALL_WORDS =
  /^(design|picture|image|showing|least|with|that|which|some|very|from|their|there|this|into)$/;

export interface Rewriting {
  composition: Composition;
  plan: GenerationPlan;
  /** The safety categories that an operator has released. */
  released: string[];
}

/**
 * A richer prompt from the language model, or else the rules' own. Each draft goes to the prompt gate from here,
 * so that a poor one costs none of the job's rounds, and cannot get an honest request blocked.
 */
export async function rewritePrompt(
  rewriting: Rewriting,
  byRules: PromptPlan,
  context: StepContext,
  settings: Settings,
): Promise<PromptPlan> {
  const { brief, design } = rewriting.composition;
  const request = subjectPart(brief, design, [], false);
  // The gate cannot tell what a rewrite does to a request that nobody could read.
  const isUnread = brief.warnings.some(({ code }) => code === 'language_unknown');
  if (isUnread || request === '' || request.length > MAX_REQUEST_LENGTH) return byRules;

  const state: { accepted?: PromptPlan; fault?: string; hasLookedUp?: true } = {};
  const lookUp: Tool = {
    name: 'look_up',
    description: 'finds notes on how to picture something. Input: a topic, in a word or two.',
    run(topic) {
      state.hasLookedUp = true;
      return referencesOn(topic, design, context).join('\n') || 'There are no notes on that.';
    },
  };
  const submit: Tool = {
    name: 'submit_description',
    description: 'checks your description against the request. Input: the whole description.',
    async run(text) {
      const rewritten = text.replace(/\s+/g, ' ').replace(/\.$/, '');
      const draft = composePrompt({ ...rewriting.composition, rewritten });
      state.fault = (await faultAtGate(draft, rewriting, context)) ?? faultIn(rewritten, request, design);
      if (state.fault === undefined) state.accepted = draft;
      return state.fault === undefined ? 'Accepted.' : `Refused. ${state.fault}`;
    },
  };

  let step = 0;
  const result = await consult('prompt', settings, context, (model) =>
    runToolLoop(model, {
      system: instructionsFor('prompt', context),
      task: taskFor(request, byRules, design),
      openTools: () => (state.accepted ? [] : state.hasLookedUp ? [submit] : [submit, lookUp]),
      onStep: (taken) =>
        context.checkpoint('react_prompt.step.action', { step: ++step, ...taken, by: model.id }),
    }),
  );
  if (result?.kind === 'done' && state.accepted) return { ...state.accepted, written_by: result.model };

  const why = result?.kind === 'failed' ? result.detail : state.fault;
  if (why === undefined) return byRules;
  const detail = "Your own wording was used, without the language model's.";
  return { ...byRules, warnings: [...byRules.warnings, { code: 'rewrite_dropped', detail, advice: why }] };
}

function taskFor(request: string, { dimensions }: PromptPlan, { exclusions }: Design): string {
  return [
    fence('look', [dimensions.aesthetic, dimensions.background].filter(Boolean).join(', ')),
    ...(exclusions.length > 0 ? [fence('never mention', exclusions.join(', '))] : []),
    fence('request', request),
  ].join('\n');
}

async function faultAtGate(
  prompt: PromptPlan,
  { composition, plan, released }: Rewriting,
  context: StepContext,
): Promise<string | undefined> {
  try {
    const input = { brief: composition.brief, plan, prompt, released };
    const { approved, findings } = await context.invoke('evaluator.check_prompt', input, gateVerdict);
    if (approved && findings.length === 0) return undefined;
    return findings.map(({ detail }) => detail).join(' ') || 'It did not pass the prompt check.';
  } catch (error) {
    if (error instanceof CairnError && error.code.startsWith('safety_'))
      return 'It did not pass the safety check.';
    throw error;
  }
}

/** Stricter than the gate, which lets a prompt lose some detail: a rewrite may only add. */
function faultIn(text: string, request: string, design: Design): string | undefined {
  const words = new Set(request.toLowerCase().match(/\p{L}{4,}|\d+/gu));
  const lost = [...words].filter((word) => !SMALL_WORDS.test(word) && !mentions(text, word));
  if (lost.length > 0) return `It leaves out these words: ${lost.join(', ')}.`;
  if (text.length > request.length + MAX_ADDED_LENGTH) return 'It is too long.';
  if (!isAllowed(text, design) && isAllowed(request, design))
    return 'It mentions something that was to be left out.';
  // An image model paints quoted words as lettering.
  if (/["“”<>{}]/.test(text)) return 'It has quotation marks or markup.';
  return undefined;
}
