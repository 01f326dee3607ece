import { Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { isWorking, type JobView } from '#engine/contracts';
import { client } from '../api/session.js';
import { Failure } from '../ui/states.js';
import { useDraft } from '../ui/use-draft.js';
import type { Noun } from './conversation-page.js';
import { MessageBox } from './message-box.js';
import type { Mover } from './use-conversation.js';

const QUICK_EDITS = ['Try another', 'More colourful', 'Change the style'];

export function Reply({ job, noun, mover }: { job: JobView; noun: Noun; mover: Mover }): ReactNode {
  const [text, setText] = useDraft(job.conversation_id);
  const isBusy = isWorking(job.status) || job.status === 'AWAITING_REVIEW';
  const send = (message: string, onDone?: () => void): void =>
    mover.move(() => client.message(job, { message, question_id: job.questions[0]?.question_id }), onDone);
  const stop = (
    <button type="button" className="button" onClick={() => mover.move(() => client.stop(job))}>
      <Square className="filled" /> Stop
    </button>
  );
  return (
    <div className="reply">
      <Failure error={mover.error} />
      {noun === 'design' && job.status === 'AWAITING_CONFIRMATION' && (
        <div className="row suggestions">
          {QUICK_EDITS.map((edit) => (
            <button key={edit} className="chip" disabled={mover.isMoving} onClick={() => send(edit)}>
              {edit}
            </button>
          ))}
        </div>
      )}
      <MessageBox
        text={text}
        onChange={setText}
        placeholder={promptFor(job, isBusy)}
        isSending={mover.isMoving}
        onSend={isBusy ? undefined : () => send(text, () => setText(''))}
        action={isBusy ? stop : undefined}
      />
    </div>
  );
}

function promptFor({ questions, result }: JobView, isBusy: boolean): string {
  if (isBusy) return 'Your next message…';
  if (questions.length > 0) return 'Answer in your own words…';
  return result ? 'Say what to change…' : 'Say what you would like…';
}
