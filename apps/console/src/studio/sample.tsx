import { Image as ImageIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SampleQuery } from '#design/contracts';
import { useSample } from '../api/queries.js';

export function Sample(query: Partial<SampleQuery>): ReactNode {
  const { data: url, isPending } = useSample(query);
  if (url) return <img className="sample" src={url} alt="" />;
  return <span className={isPending ? 'sample shimmer' : 'sample'}>{isPending || <ImageIcon />}</span>;
}
