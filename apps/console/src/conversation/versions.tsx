import { useEffect, useRef, type ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { JobThumbnail } from '../jobs/job-title.js';

export interface VersionsProps {
  versions: JobView[];
  shown: JobView | undefined;
  onShow: (jobId: string) => void;
}

export function Versions({ versions, shown, onShow }: VersionsProps): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    strip.current?.scrollTo(strip.current.scrollWidth, strip.current.scrollHeight);
  }, [versions.length]);
  if (versions.length < 2) return null;
  return (
    <div ref={strip} className="versions" role="group" aria-label="Versions">
      {versions.map((job, index) => (
        <button
          key={job.job_id}
          aria-label={`Version ${index + 1}`}
          aria-pressed={job === shown}
          onClick={() => onShow(job.job_id)}
        >
          <JobThumbnail job={job} />
          <span>{index + 1}</span>
        </button>
      ))}
    </div>
  );
}
