import { SearchX, WifiOff } from 'lucide-react';
import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { messageOf, type JobView } from '#engine/contracts';
import { client } from '../api/session.js';
import { useTellingShop } from '../embed/shop.js';
import { useDraft } from '../shell/drafts.js';
import { useTitle } from '../shell/location.js';
import { Empty, Loading } from '../ui/states.js';
import { standingOf } from '../ui/status.js';
import { ConversationHeader } from './conversation-header.js';
import { versionsOf, type Conversation } from './conversation.js';
import { QuestionPanel } from './question-panel.js';
import { Reply } from './reply.js';
import { Setback } from './setback.js';
import { Transcript } from './transcript.js';
import { useConversation, type Mover } from './use-conversation.js';
import type { VersionsProps } from './versions.js';
import { Waiting } from './waiting.js';
import './conversation.css';

export interface StageProps extends VersionsProps {
  /** The latest job. */
  job: JobView;
  mover: Mover;
  writing: Conversation['writing'];
}

export type Noun = 'design' | 'plan' | 'batch';

interface Props {
  id: string;
  noun: Noun;
  /** Shows the result, beside the conversation. */
  Stage: ComponentType<StageProps>;
}

export function ConversationPage({ id, noun, Stage }: Props): ReactNode {
  const { conversation, isConnected, refusal, mover } = useConversation(id);
  const job = conversation.jobs.at(-1);
  useTitle(job ? standingOf(job).label : 'Loading');
  // A look at an earlier version lasts until there is a newer job.
  const [picked, pick] = useDraft(`version ${id}`, { jobId: '', latestId: '' });
  useTellingShop(job);
  const stage = useRef<HTMLElement>(null);
  const questionId = job?.questions[0]?.question_id;
  useEffect(() => {
    // An edit leaves the page where it is, since the next one may follow.
    if (questionId ?? job?.resumable) stage.current?.scrollTo({ top: 0 });
    // The button that had the focus has gone, and a keyboard would have to start from the top of the page.
    if (document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
  }, [job?.status, job?.resumable, questionId]);

  if (refusal) {
    return (
      <Empty icon={<SearchX />} title="This conversation cannot be opened">
        <p>{messageOf(refusal)}</p>
        <a href={noun === 'plan' ? '#/plans' : '#/studio'}>Start afresh</a>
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
  const versions = versionsOf(conversation);
  const showing: VersionsProps = {
    versions,
    shown:
      versions.find(({ job_id: jobId }) => jobId === picked.jobId && picked.latestId === job.job_id) ??
      versions.at(-1),
    onShow: (jobId) => pick({ jobId, latestId: job.job_id }),
  };
  return (
    <div className="workspace">
      {offline}
      <ConversationHeader conversation={conversation} job={job} noun={noun} />
      <Transcript conversation={conversation} job={job} {...showing} />
      <section ref={stage} className="stage" aria-label={question ? 'Question' : `The ${noun}`} tabIndex={0}>
        <Setback job={job} onRetry={() => mover.move(() => client.resume(job.job_id))} />
        <Waiting job={job} />
        {question ? (
          <QuestionPanel
            key={question.question_id}
            job={job}
            question={question}
            mover={mover}
            earlier={showing.shown}
          />
        ) : (
          <Stage {...showing} job={job} mover={mover} writing={conversation.writing} />
        )}
      </section>
      <Reply job={job} shown={showing.shown} versions={versions} noun={noun} mover={mover} />
    </div>
  );
}
