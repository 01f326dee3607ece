import { FileText, Image as ImageIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ArtifactView, JobView } from '#engine/contracts';
import { isDesign } from '../shell/location.js';
import { designOf, nameOf } from '../studio/design-result.js';

export function JobTitle({ job }: { job: JobView }): ReactNode {
  const design = designOf(job);
  return design ? nameOf(design) : job.title;
}

export function JobThumbnail({ job }: { job: JobView }): ReactNode {
  const picture = job.result?.artifacts.find(({ media_type: type }) => type.startsWith('image/'));
  return <Thumbnail pipeline={job.pipeline} picture={picture ?? null} />;
}

export function Thumbnail({
  pipeline,
  picture,
}: {
  pipeline: string;
  picture: ArtifactView | null;
}): ReactNode {
  if (picture) return <img className="thumbnail" src={picture.url} alt="" loading="lazy" />;
  return <span className="thumbnail">{isDesign({ pipeline }) ? <ImageIcon /> : <FileText />}</span>;
}
