import { GitFork } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { CheckpointView, JobView } from '#engine/contracts';
import { formatDuration, formatItems, humanise } from '../ui/format.js';
import type { Tone } from '../ui/status.js';
import { CALL_TONES } from './calls.js';
import { timelineOf, type Outcome, type Span } from './timeline.js';

const TONES: Record<Outcome, Tone> = {
  running: 'busy',
  done: 'good',
  retried: 'warn',
  held: 'warn',
  failed: 'bad',
  asked: 'ask',
  stopped: 'plain',
  reused: 'plain',
};

interface Props {
  job: JobView;
  checkpoints: CheckpointView[];
  now: number;
  onFork: ((step: string) => void) | undefined;
}

export function Waterfall({ job, checkpoints, now, onFork }: Props): ReactNode {
  const { steps, totalMs } = timelineOf(checkpoints, job, now);
  const share = (ms: number): string => `${(100 * ms) / Math.max(totalMs, 1)}%`;
  const bar = ({ from, to }: Span, tone: Tone, key = 0): ReactNode => (
    <span key={key} className="bar" data-tone={tone} style={{ left: share(from), width: share(to - from) }} />
  );
  const detail = (label: string, span: Span, tone: Tone): ReactNode => (
    <li className="lane minor">
      <span className="clipped" title={label}>
        {label}
      </span>
      <span className="track">{bar(span, tone)}</span>
      <span className="took">{formatDuration(span.to - span.from)}</span>
    </li>
  );
  return (
    <section className="stack">
      <div className="row spread">
        <h2>Timeline</h2>
        <small>{formatDuration(totalMs)} of work. Waiting for a person is left out.</small>
      </div>
      <ol className="card flush waterfall" aria-label="Timeline">
        {steps.map(({ step, attempts, calls }) => {
          const { description: name = humanise(step), items } = job.todos.find(({ id }) => id === step) ?? {};
          const outcome = attempts.at(-1)?.outcome ?? 'done';
          const tookMs = attempts.reduce((ms, { from, to }) => ms + to - from, 0);
          return (
            <Fragment key={step}>
              <li className="lane">
                <span>
                  <strong>{name}</strong>
                  <small className="clipped">
                    <span className="mono">{step}</span>
                    {items && ` · ${formatItems(items)}`}
                    {outcome !== 'done' && ` · ${outcome}`}
                  </small>
                </span>
                <span className="track">
                  {attempts.map((it, index) => bar(it, TONES[it.outcome], index))}
                </span>
                <span className="took">{outcome === 'reused' || formatDuration(tookMs)}</span>
                {onFork && (
                  <button
                    className="button quiet small"
                    aria-label={`Fork from here: ${name}`}
                    title="Fork from here"
                    onClick={() => onFork(step)}
                  >
                    <GitFork /> Fork
                  </button>
                )}
              </li>
              {attempts.length > 1 &&
                attempts.map((attempt, index) => (
                  <Fragment key={index}>
                    {detail(
                      `Attempt ${index + 1}: ${attempt.outcome}${attempt.error ? `. ${attempt.error}` : ''}`,
                      attempt,
                      TONES[attempt.outcome],
                    )}
                  </Fragment>
                ))}
              {calls.map(({ call, ...span }, index) => (
                <Fragment key={index}>
                  {detail(`Call to ${call.provider}: ${call.outcome}`, span, CALL_TONES[call.outcome])}
                </Fragment>
              ))}
            </Fragment>
          );
        })}
      </ol>
    </section>
  );
}
