import type { JobView } from '#engine/contracts';
import { standingOf } from '../ui/status.js';

const KEPT = 'What was finished is kept, and is not paid for again.';

/** By error code. The first that fits is used. */
const REMEDIES: [RegExp, string][] = [
  [/budget/, 'The budget must be raised, or a daily one must start afresh, before this can go on.'],
  [/rate_limited/, 'The provider is busy. Wait a minute, then try again.'],
  [
    /unauthorized|forbidden|quota|misconfigured|model_unavailable/,
    'Whoever runs this server must see to the provider’s account or settings. Then try again.',
  ],
  [/^provider\.(refused|bad_request)/, 'The provider would not take this request. Word it differently.'],
  [/^provider\./, 'The fault is the provider’s, and such faults often pass.'],
];

/** What to tell a person about a job that ended early. */
export function adviceFor(job: JobView): { title: string; remedy: string; canRetry?: true } | undefined {
  const { status, error, resumable, todos } = job;
  const { label } = standingOf(job);
  if (label === 'Aborted' || label === 'Declined')
    return { title: label, remedy: 'Nothing more will be done. Send a new request to go on.' };
  // A pipeline may end as BLOCKED because one of its steps broke, which is no verdict on the request.
  const broke = todos.some((todo) => todo.status === 'failed') && !error?.code.startsWith('safety');
  if (status === 'BLOCKED' && !broke)
    return { title: 'This was blocked', remedy: 'Change the request and send it again.' };
  if (!resumable && status !== 'FAILED') return undefined;
  const remedy = REMEDIES.find(([codes]) => codes.test(error?.code ?? ''))?.[1];
  const title = status === 'CANCELLED' ? 'Stopped' : 'This did not work';
  return { title, remedy: [remedy ?? [], KEPT].flat().join(' '), canRetry: resumable };
}
