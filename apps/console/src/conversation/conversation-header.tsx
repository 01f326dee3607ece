import { History, ListTree, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { refreshJobs } from '../api/queries.js';
import { client } from '../api/session.js';
import { goTo, isFramed, jobLink } from '../shell/location.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/states.js';
import { StatusBadge } from '../ui/status.js';
import { useAction } from '../ui/use-action.js';
import type { Noun } from './conversation-page.js';
import type { Conversation } from './conversation.js';

interface Props {
  conversation: Conversation;
  job: JobView;
  noun: Noun;
}

export function ConversationHeader({ conversation, job, noun }: Props): ReactNode {
  const home = noun === 'plan' ? '#/plans' : '#/studio';
  const [isErasing, setErasing] = useState(false);
  const erase = useAction(async () => {
    await client.erase(job.conversation_id);
    goTo(home);
    refreshJobs();
  });
  return (
    <div className="workspace-header">
      <h1 className="clipped">{conversation.messages[0]?.content.slice(0, 200)}</h1>
      <span role="status" aria-label="Status">
        <StatusBadge job={job} />
      </span>
      <div className="row tools">
        {isFramed ? (
          <a className="button quiet small" href="#/history">
            <History /> <span>History</span>
          </a>
        ) : (
          <a className="button quiet small" href={jobLink(job.job_id)}>
            <ListTree /> <span>Inspect</span>
          </a>
        )}
        <a className="button quiet small" href={home}>
          <Plus /> <span>New</span>
        </a>
        <button
          className="button quiet small icon"
          aria-label="Erase"
          title="Erase"
          onClick={() => setErasing(true)}
        >
          <Trash2 />
        </button>
      </div>
      {isErasing && (
        <Dialog title="Erase this conversation?" onClose={() => setErasing(false)}>
          <p className="muted">Its messages, jobs and files are removed for good.</p>
          <Failure error={erase.error} />
          <div className="row end">
            <button className="button" onClick={() => setErasing(false)}>
              Keep it
            </button>
            <button className="button danger" disabled={erase.isPending} onClick={() => erase.run()}>
              Erase for good
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
