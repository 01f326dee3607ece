import { useEffect, useRef, type ReactNode } from 'react';
import { artifactId, isWorking, type JobView, type MessageFrame } from '#contracts';
import { JobThumbnail } from '../jobs/job-title.js';
import logo from '../shell/logo.svg';
import type { Conversation } from './conversation.js';
import { Todos } from './todos.js';
import type { VersionsProps } from './versions.js';

interface Props extends VersionsProps {
  conversation: Conversation;
  job: JobView;
}

export function Transcript({ conversation: { messages, stage }, job, ...showing }: Props): ReactNode {
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = pane.current;
    if (!element) return;
    element.scrollTo({ top: element.scrollHeight });
    // On a narrow screen it is the page that scrolls, to the last message with the stage below it.
    if (getComputedStyle(element).overflowY === 'visible')
      element.querySelector('.message:last-child')?.scrollIntoView();
  }, [messages.length, job.status]);

  return (
    <section className="transcript" ref={pane} aria-label="Conversation" tabIndex={0}>
      <div role="log" aria-label="Messages">
        {messages.map((message) => (
          <Message key={message.cursor} message={message} {...showing} />
        ))}
      </div>
      <Todos job={job} stage={isWorking(job.status) ? stage : null} />
    </section>
  );
}

function Message({ message, versions, shown, onShow }: VersionsProps & { message: MessageFrame }): ReactNode {
  const { role, content, metadata, job_id: jobId } = message;
  const presents = metadata.requires_input && !metadata.question_id;
  const version = presents ? versions.find(({ job_id: id }) => id === jobId) : undefined;
  return (
    <div className="message" data-role={role}>
      {role === 'assistant' ? <img src={logo} alt="Cairn:" /> : <span className="unseen">You:</span>}
      <div>
        <p dir="auto">{artifactId.safeParse(content).success ? 'I uploaded a picture.' : content}</p>
        {version && (
          <button className="attachment" aria-pressed={version === shown} onClick={() => onShow(jobId)}>
            <JobThumbnail job={version} /> Version {versions.indexOf(version) + 1}
          </button>
        )}
      </div>
    </div>
  );
}
