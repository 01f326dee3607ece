import { useQuery } from '@tanstack/react-query';
import { Square } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobView, QuestionView } from '#engine/contracts';
import { client } from '../api/session.js';
import { isDesign } from '../shell/location.js';
import { designOf } from '../studio/design-result.js';
import { selectorFor } from '../studio/selectors/selectors.js';
import { Showcase } from '../studio/showcase.js';
import type { Mover } from './use-conversation.js';

interface Props {
  job: JobView;
  question: QuestionView;
  mover: Mover;
  /** The version that was on show before the question. */
  earlier: JobView | undefined;
}

const ABOUT_AN_EDIT = ['intent', 'change'];
/** Questions that have no default to fall back on. */
const NEEDS_AN_ANSWER = ['subject', ...ABOUT_AN_EDIT];

export function QuestionPanel({ job, question, mover, earlier }: Props): ReactNode {
  const { question_id, selector_id, field, content, options, position, total } = question;
  const { Selector } = selectorFor(selector_id);
  const subject = useSubject(job, question);
  // Nobody can say what to change without seeing it.
  const design = ABOUT_AN_EDIT.includes(field) ? designOf(earlier) : undefined;
  // Guessed words come with answers of their own, and no default leaves them out.
  const isAboutGuess = field === 'text_content' && options.length > 0;
  const answer = (reply: { value: string | string[] } | { message: string }): void =>
    mover.move(() => client.message(job, { question_id, ...reply }));
  return (
    <fieldset className="question" disabled={mover.isMoving}>
      <legend>
        <span className="eyebrow">
          {position && total ? `Question ${position} of ${total}` : 'A quick question'}
        </span>
        <h2>{content}</h2>
      </legend>
      {subject.isLoading || (
        <Selector
          options={options}
          subject={subject.data ?? undefined}
          onPick={(value) => answer({ value })}
        />
      )}
      <div className="row spread">
        {isDesign(job) && !NEEDS_AN_ANSWER.includes(field) && !isAboutGuess && (
          <button className="button" onClick={() => answer({ message: 'You choose' })}>
            {selector_id === 'reference_image' || field === 'text_content' ? 'Go without' : 'Choose for me'}
          </button>
        )}
        <button className="button" onClick={() => mover.move(() => client.stop(job))}>
          <Square className="filled" /> Stop
        </button>
      </div>
      {design && <Showcase design={design} activity={undefined} />}
    </fieldset>
  );
}

/** What the person wants drawn, so that each style can be shown on it. */
function useSubject(job: JobView, question: QuestionView): { data?: string | null; isLoading: boolean } {
  return useQuery({
    queryKey: ['subject', job.job_id, question.question_id],
    enabled: question.field === 'style',
    staleTime: Infinity,
    async queryFn() {
      const { items } = await client.checkpoints({ job_id: job.job_id, event: 'pali.requirements.analyzed' });
      const [subject] = [items.at(-1)?.data.subjects].flat();
      return typeof subject === 'string' ? subject.slice(0, 60) : null;
    },
  });
}
