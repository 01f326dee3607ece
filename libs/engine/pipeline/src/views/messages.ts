import type { EventOf, JobEvent, MessageFrame, QuestionView, RequestRecord } from '#engine/contracts';
import { stepsThatAre } from '../job/job.js';
import type { Transition } from './checkpoints.js';
import { questionViewOf } from './job-view.js';

export type Message = Pick<MessageFrame, 'role' | 'content' | 'metadata'>;

const say = (role: Message['role'], content: string, requiresInput = false): Message => ({
  role,
  content,
  metadata: { requires_input: requiresInput, message_type: 'general', selector_id: null, missing_fields: [] },
});

const asking = ({ content, ...metadata }: QuestionView): Message => ({
  role: 'assistant',
  content,
  metadata: { requires_input: true, ...metadata },
});

/** A reply is told once it has been read, with the job that it led to. */
export const requestToldBy = (event: JobEvent): RequestRecord | undefined =>
  'request' in event && event.type !== 'ReplyReceived' ? event.request : undefined;

/** What the person said to cause an event. */
export function personMessages({ recorded: { event } }: Transition): Message[] {
  const said = requestToldBy(event)?.message;
  // A job's first message is kept once, as its input.
  const first = event.type === 'JobStarted' && event.origin === 'generate' ? event.input.message : undefined;
  const content = said ?? first;
  return typeof content === 'string' ? [say('user', content)] : [];
}

/** What Cairn says when an event happens. */
export function assistantMessages({ recorded: { event }, job }: Transition): Message[] {
  switch (event.type) {
    case 'QuestionAsked':
      return [asking(questionViewOf(event.question_id, event.question))];
    case 'ReplyRead': {
      const asked = stepsThatAre(job, 'asking').find(({ question }) => question === event.question);
      if (asked) return [asking(questionViewOf(asked.questionId, asked.question))];
      return event.say === undefined
        ? []
        : [say('assistant', event.say, job.status === 'AWAITING_CONFIRMATION')];
    }
    case 'ResultPresented':
      return event.by === 'operator'
        ? [say('assistant', 'This is waiting for an operator’s approval.')]
        : [say('assistant', event.message, true)];
    case 'StepHeld':
      return [say('assistant', `This is waiting for an operator. ${event.detail}`)];
    case 'JobEnded':
      return event.cause === 'replaced' ? [] : [say('assistant', closingWords(event))];
    default:
      return [];
  }
}

const NAMES_A_SETTING = /\bCAIRN_|\w\.yaml\b|\b(?:options|context)\.\w/;

function closingWords({ cause, error }: EventOf<'JobEnded'>): string {
  if (cause === 'stopped') return 'Stopped. The conversation is still here whenever you want to go on.';
  if (cause === 'rejected' && !error)
    return 'I have set that one aside. Tell me what you would like instead.';
  if (!error) return 'All done.';
  // The job's `error` keeps the detail, for the program and its operator.
  if (!NAMES_A_SETTING.test(error.detail)) return error.detail;
  const what = error.code.includes('budget') ? 'That would go over the budget' : 'I could not finish that';
  return `${what}. Your request is kept: say “try again” to go on with it.`;
}
