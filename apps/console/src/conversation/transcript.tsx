import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { artifactId, isWorking, type JobView, type MessageFrame } from '#engine/contracts';
import { JobThumbnail } from '../jobs/job-title.js';
import logo from '../shell/logo.svg';
import type { Conversation } from './conversation.js';
import { Todos } from './todos.js';
import type { VersionsProps } from './versions.js';

const LONG_MESSAGE = 2000;

interface Props extends VersionsProps {
  conversation: Conversation;
  job: JobView;
}

export function Transcript({ conversation: { messages, stage }, job, ...showing }: Props): ReactNode {
  const presenting = new Set(showing.versions.map((version) => presentingIn(messages, version)));
  const [isOpen, setOpen] = useState(false);
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    pane.current?.scrollTo({ top: pane.current.scrollHeight });
  }, [messages.length, job.status, isOpen]);

  return (
    <section className="transcript" ref={pane} aria-label="Conversation" tabIndex={0} data-open={isOpen}>
      <button
        className="button small icon unfold"
        aria-label="Show the whole conversation"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? <ChevronsDownUp /> : <ChevronsUpDown />}
      </button>
      <div role="log" aria-label="Messages">
        {messages.map((message) => (
          <Message key={message.cursor} message={message} presents={presenting.has(message)} {...showing} />
        ))}
      </div>
      <Todos job={job} stage={isWorking(job.status) ? stage : null} />
    </section>
  );
}

/** The message that brings a job's result: the one that asks for a verdict, or else the closing words. */
function presentingIn(messages: MessageFrame[], { job_id: id }: JobView): MessageFrame | undefined {
  const said = messages.filter(
    ({ job_id, role, metadata }) => job_id === id && role === 'assistant' && !metadata.question_id,
  );
  return said.findLast(({ metadata }) => metadata.requires_input) ?? said.at(-1);
}

interface MessageProps extends VersionsProps {
  message: MessageFrame;
  presents: boolean;
}

function Message({ message, presents, versions, shown, onShow }: MessageProps): ReactNode {
  const { role, content, job_id: jobId } = message;
  const version = presents ? versions.find(({ job_id: id }) => id === jobId) : undefined;
  const [isWhole, setWhole] = useState(content.length <= LONG_MESSAGE);
  const text = isWhole ? content : `${content.slice(0, LONG_MESSAGE / 2)}…`;
  return (
    <div className="message" data-role={role}>
      {role === 'assistant' ? <img src={logo} alt="Cairn:" /> : <span className="unseen">You:</span>}
      <div>
        <p dir="auto">{artifactId.safeParse(content).success ? 'I uploaded a picture.' : text}</p>
        {isWhole || (
          <button className="button quiet small" onClick={() => setWhole(true)}>
            Show all
          </button>
        )}
        {version?.result?.warnings.map(({ code, detail }) => (
          <small key={code + detail} className="remark">
            {detail}
          </small>
        ))}
        {version && (
          <button className="attachment" aria-pressed={version === shown} onClick={() => onShow(jobId)}>
            <JobThumbnail job={version} /> Version {versions.indexOf(version) + 1}
          </button>
        )}
      </div>
    </div>
  );
}
