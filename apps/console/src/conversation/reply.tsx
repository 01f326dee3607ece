import { Square } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { client } from '../api/session.js';
import { draftWasSent, useDraft } from '../shell/drafts.js';
import { Failure } from '../ui/states.js';
import type { Noun } from './conversation-page.js';
import { takesMessages } from './conversation.js';
import { MessageBox } from './message-box.js';
import type { Mover } from './use-conversation.js';
import type { VersionsProps } from './versions.js';

const QUICK_EDITS = ['Try another', 'More colourful', 'Change the style'];

interface Props extends Omit<VersionsProps, 'onShow'> {
  job: JobView;
  noun: Noun;
  mover: Mover;
}

export function Reply({ job, shown, versions, noun, mover }: Props): ReactNode {
  const [text, setText] = useDraft(job.conversation_id, '');
  const isBusy = !takesMessages(job);
  const [question] = job.questions;
  // A reply is about what is on screen.
  const earlier = !question && shown !== versions.at(-1) ? shown : undefined;
  const send = (message: string): Promise<JobView> =>
    client.message(earlier ?? job, { message, question_id: question?.question_id });
  const sendDraft = async (): Promise<JobView> => {
    const next = await send(text);
    draftWasSent(job.conversation_id, text);
    return next;
  };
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
            <button
              key={edit}
              className="chip"
              disabled={mover.isMoving}
              onClick={() => mover.move(() => send(edit))}
            >
              {edit}
            </button>
          ))}
        </div>
      )}
      <MessageBox
        text={text}
        onChange={setText}
        placeholder={earlier ? `Reply to version ${versions.indexOf(earlier) + 1}…` : promptFor(job, isBusy)}
        isSending={mover.isMoving}
        onSend={isBusy ? undefined : () => mover.move(sendDraft)}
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
