import { useEffect, useRef, type ReactNode } from 'react';
import { artifactId, isWorking, type JobView } from '#contracts';
import logo from '../shell/logo.svg';
import type { Conversation } from './conversation.js';
import { Todos } from './todos.js';

export function Transcript({ conversation, job }: { conversation: Conversation; job: JobView }): ReactNode {
  const { messages, stage } = conversation;
  const pane = useRef<HTMLElement>(null);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    pane.current?.scrollTo({ top: pane.current.scrollHeight });
    // On a narrow screen it is the page that scrolls, to the last message with the stage below it.
    if (pane.current && getComputedStyle(pane.current).overflowY === 'visible') end.current?.scrollIntoView();
  }, [messages.length, job.status]);

  return (
    <section className="transcript" ref={pane} aria-label="Conversation" tabIndex={0}>
      <div role="log" aria-label="Messages">
        {messages.map(({ cursor, role, content }) => (
          <div key={cursor} className="message" data-role={role}>
            {role === 'assistant' ? <img src={logo} alt="Cairn:" /> : <span className="unseen">You:</span>}
            <p dir="auto">{artifactId.safeParse(content).success ? 'I uploaded a picture.' : content}</p>
          </div>
        ))}
      </div>
      <div ref={end} className="transcript-end" />
      <Todos job={job} stage={isWorking(job.status) ? stage : null} />
    </section>
  );
}
