import type { JobView, TodoView } from '#engine/contracts';

/** `prompt_build` → `Prompt build`. */
export function humanise(id: string): string {
  const words = id.replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function formatCost(usd: number): string {
  if (usd === 0) return 'Free';
  if (usd < 0.0001) return '< $0.0001';
  return `$${usd.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: usd < 1 ? 4 : 2 })}`;
}

export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export const formatTime = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });

/** "6 of 7". Steps that the job had no need of are not counted. */
export function formatSteps({ todos, progress }: JobView): string {
  const needed = todos.filter(({ status, error }) => status !== 'skipped' || error !== null);
  return `${progress.completed} of ${needed.length}`;
}

/** Ids begin with the time, so it is their end that tells them apart. */
export const shortId = (id: string): string => id.slice(-8);

export function formatBytes(bytes: number): string {
  return bytes < 999_500 ? `${Math.max(1, Math.round(bytes / 1000))} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;

/** "$0.05 spent, $0.06 reserved". A call stands at its reservation until its real cost is known. */
export function formatSpending({ calls, cost_usd: total }: JobView): string {
  const reserved = calls
    .filter(({ outcome }) => outcome === 'open' || outcome === 'unknown')
    .reduce((sum, call) => sum + call.cost_usd, 0);
  if (reserved === 0) return formatCost(total);
  const spent = Math.round((total - reserved) * 1e6) / 1e6;
  return `${spent > 0 ? formatCost(spent) : '$0.00'} spent, ${formatCost(reserved)} reserved`;
}

export function formatItems({ total, completed, failed }: NonNullable<TodoView['items']>): string {
  return `${completed.toLocaleString()} of ${total.toLocaleString()} done${failed > 0 ? `, ${failed} failed` : ''}`;
}

export const pairsOf = ({ metadata }: JobView): string =>
  Object.entries(metadata)
    .map(([key, value]) => `${key}=${String(value)}`)
    .join(', ');
