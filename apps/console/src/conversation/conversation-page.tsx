import { SearchX, WifiOff } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { messageOf, type JobView } from '#contracts';
import { useTitle } from '../shell/location.js';
import { Empty, Loading } from '../ui/states.js';
import { STATUSES } from '../ui/status.js';
import { ConversationHeader } from './conversation-header.js';
import type { Conversation } from './conversation.js';
import { QuestionPanel } from './question-panel.js';
import { Reply } from './reply.js';
import { Transcript } from './transcript.js';
import { useConversation, type Mover } from './use-conversation.js';
import './conversation.css';

export interface StageProps {
  conversation: Conversation;
  /** The latest job. */
  job: JobView;
  mover: Mover;
}

export type Noun = 'design' | 'plan';

interface Props {
  id: string;
  noun: Noun;
  /** Shows the result, beside the conversation. */
  Stage: ComponentType<StageProps>;
}

export function ConversationPage({ id, noun, Stage }: Props): ReactNode {
  const { conversation, isConnected, refusal, mover } = useConversation(id);
  const job = conversation.jobs.at(-1);
  useTitle(job ? STATUSES[job.status].label : 'Loading');
  if (refusal) {
    return (
      <Empty icon={<SearchX />} title="This conversation cannot be opened">
        <p>{messageOf(refusal)}</p>
        <a href={noun === 'design' ? '#/studio' : '#/plans'}>Start a new {noun}</a>
      </Empty>
    );
  }
  const offline = !isConnected && (
    <p className="offline" role="status">
      <WifiOff /> Reconnecting. The work goes on, and nothing is lost.
    </p>
  );
  if (!job) return offline || <Loading what="the conversation" />;

  const [question] = job.questions;
  return (
    <div className="workspace" data-noun={noun}>
      {offline}
      <ConversationHeader conversation={conversation} job={job} noun={noun} />
      <Transcript conversation={conversation} job={job} />
      <section className="stage" aria-label={question ? 'Question' : `The ${noun}`} tabIndex={0}>
        {question ? (
          <QuestionPanel key={question.question_id} job={job} question={question} mover={mover} />
        ) : (
          <Stage key={job.job_id} conversation={conversation} job={job} mover={mover} />
        )}
      </section>
      <Reply job={job} noun={noun} mover={mover} />
    </div>
  );
}
