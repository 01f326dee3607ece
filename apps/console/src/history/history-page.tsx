import { MessagesSquare } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useConversations } from '../api/queries.js';
import { Thumbnail } from '../jobs/job-title.js';
import { useDraft } from '../shell/drafts.js';
import { conversationLink, isFramed, useTitle } from '../shell/location.js';
import { SignedIn } from '../shell/signed-in.js';
import { formatTime } from '../ui/format.js';
import { Empty, Failure, Loading, ShowMore } from '../ui/states.js';
import { StatusDot } from '../ui/status.js';
import './history.css';

const PAGE_SIZE = 30;
const TYPING_PAUSE_MS = 250;

export function HistoryPage(): ReactNode {
  useTitle('History');
  const [text, setText] = useDraft('search', '');
  const [sought, seek] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => seek(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const list = useConversations(sought, PAGE_SIZE);
  const found = list.data?.pages.flatMap(({ items }) => items);
  return (
    <div className="page">
      <div className="row spread">
        <h1>Your conversations</h1>
        {isFramed ? (
          <a className="button" href="#/studio">
            New design
          </a>
        ) : (
          <SignedIn />
        )}
      </div>
      <input
        type="search"
        aria-label="Search conversations"
        placeholder="Search for anything that you said"
        maxLength={200}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Failure error={list.error} onRetry={list.refetch} />
      {list.isPending && <Loading what="conversations" />}
      {found?.length === 0 && (
        <Empty
          icon={<MessagesSquare />}
          title={sought ? 'No conversation has those words' : 'No conversations yet'}
        />
      )}
      <ul className="history" aria-label="Conversations">
        {found?.map((it) => (
          <li key={it.conversation_id}>
            <a className="tile" href={conversationLink(it)}>
              <Thumbnail pipeline={it.pipeline} picture={it.preview} />
              <strong dir="auto">{it.title}</strong>
              <small className="row">
                {formatTime(it.updated_at)} <StatusDot status={it.status} />
              </small>
            </a>
          </li>
        ))}
      </ul>
      <ShowMore list={list} />
    </div>
  );
}
