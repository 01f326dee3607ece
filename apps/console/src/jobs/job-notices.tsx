import type { ReactNode } from 'react';
import { z } from 'zod';
import { finding } from '#design/contracts';
import type { CheckpointView, Fields, JobView } from '#engine/contracts';
import { counted } from '../ui/format.js';
import { Caution } from '../ui/states.js';

/** What went wrong on the way, which a row of finished steps would hide. */
export function JobNotices({
  job: { result, error },
  checkpoints,
}: {
  job: JobView;
  checkpoints: CheckpointView[];
}): ReactNode {
  const named = (name: string): Fields[] =>
    checkpoints.filter(({ event }) => event === name).map(({ data }) => data);
  const rejections = named('evaluator_v2.result_eval.rejected');
  const reasons = rejections.flatMap(({ findings }) => z.array(finding).safeParse(findings).data ?? []);
  const notices = [
    rejections.length > 0
      ? [
          `The checks rejected ${counted(rejections.length, 'picture')}.`,
          ...new Set(reasons.map(({ detail }) => detail)),
        ].join(' ')
      : [],
    result?.approved === false && !error ? 'The result did not pass every check.' : [],
    result?.warnings.map(({ detail }) => detail) ?? [],
    named('planner_v2.result.advice').map(({ advice }) => String(advice)),
  ].flat();
  if (notices.length === 0) return null;
  return (
    <section className="stack" aria-label="Rejections and warnings">
      {[...new Set(notices)].map((notice) => (
        <Caution key={notice}>{notice}</Caution>
      ))}
    </section>
  );
}
