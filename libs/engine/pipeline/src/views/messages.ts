import type { EventOf, MessageFrame } from '#engine/contracts';
import type { Transition } from './checkpoints.js';
import { questionViewOf } from './job-view.js';

export type Message = Pick<MessageFrame, 'role' | 'content' | 'metadata'>;

const say = (role: Message['role'], content: string, requiresInput = false): Message => ({
  role,
  content,
  metadata: { requires_input: requiresInput, message_type: 'general', selector_id: null, missing_fields: [] },
});

/** What the person said to cause an event. */
export function personMessages({ recorded: { event } }: Transition): Message[] {
  const said = 'request' in event ? event.request?.message : undefined;
  // A job's first message is kept once, as its input.
  const first = event.type === 'JobStarted' && event.origin === 'generate' ? event.input.message : undefined;
  const content = said ?? first;
  return typeof content === 'string' ? [say('user', content)] : [];
}

/** What Cairn says when an event happens. */
export function assistantMessages({ recorded: { event } }: Transition): Message[] {
  switch (event.type) {
    case 'QuestionAsked': {
      const { content, ...metadata } = questionViewOf(event.question_id, event.question);
      return [{ role: 'assistant', content, metadata: { requires_input: true, ...metadata } }];
    }
    case 'ResultPresented':
      return [say('assistant', event.message, true)];
    case 'StepHeld':
      return [say('assistant', `This is waiting for an operator. ${event.detail}`)];
    case 'JobEnded':
      return event.cause === 'replaced' ? [] : [say('assistant', closingWords(event))];
    default:
      return [];
  }
}

function closingWords({ cause, error }: EventOf<'JobEnded'>): string {
  if (cause === 'stopped') return 'Stopped. The conversation is still here whenever you want to go on.';
  if (cause === 'rejected') return 'I have set that one aside. Tell me what you would like instead.';
  return error ? error.detail : 'All done.';
}
