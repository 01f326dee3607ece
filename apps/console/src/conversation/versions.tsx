import type { ReactNode } from 'react';
import type { JobView } from '#contracts';
import { JobThumbnail } from '../jobs/job-title.js';

export interface VersionsProps {
  versions: JobView[];
  shown: JobView | undefined;
  onShow: (jobId: string) => void;
}

export function Versions({ versions, shown, onShow }: VersionsProps): ReactNode {
  if (versions.length < 2) return null;
  return (
    <div className="versions" role="group" aria-label="Versions">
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
