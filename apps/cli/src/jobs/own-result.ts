import { stringify } from 'yaml';
import type { JobView } from '#engine/contracts';

/** As YAML, the result of a pipeline that makes no file, which would otherwise show nothing of its work. */
export function ownResultOf({ status, result }: JobView): string | undefined {
  if (!result || (status !== 'COMPLETED' && status !== 'AWAITING_CONFIRMATION')) return undefined;
  const { artifacts, approved, safety, warnings, ...own } = result;
  return artifacts.length === 0 && Object.keys(own).length > 0 ? stringify(own).trimEnd() : undefined;
}
