import type { ReactNode } from 'react';
import { useConversations } from '../api/queries.js';
import { Thumbnail } from '../jobs/job-title.js';
import { conversationLink } from '../shell/location.js';
import { StatusDot } from '../ui/status.js';

const SHOWN = 12;

export function Recent({ current }: { current: string | undefined }): ReactNode {
  const [page] = useConversations('', SHOWN).data?.pages ?? [];
  if (!page?.items[0]) return null;
  return (
    <nav className="side-list" aria-label="Recent conversations">
      <p className="eyebrow">Recent</p>
      {page.items.map((it) => (
        <a
          key={it.conversation_id}
          href={conversationLink(it)}
          title={it.title}
          aria-current={it.conversation_id === current ? 'page' : undefined}
        >
          <Thumbnail pipeline={it.pipeline} picture={it.preview} />
          <span className="clipped">{it.title}</span>
          <StatusDot status={it.status} />
        </a>
      ))}
      {page.next_cursor && <a href="#/history">Show all</a>}
    </nav>
  );
}
