import { CircleAlert, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '#engine/contracts';

export function Empty(props: { icon: ReactNode; title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <span className="empty-icon">{props.icon}</span>
      <h2>{props.title}</h2>
      <div className="muted">{props.children}</div>
    </div>
  );
}

export const Spinner = (): ReactNode => <LoaderCircle className="spin" />;

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <p className="loading" role="status">
      <Spinner /> Loading {what}…
    </p>
  );
}

/** Shows nothing while there is no error. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => unknown }): ReactNode {
  if (!error) return null;
  return (
    <div className="notice" data-tone="bad" role="alert">
      <CircleAlert />
      <p>{messageOf(error)}</p>
      {onRetry && (
        <button type="button" className="button small" onClick={() => void onRetry()}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Caution({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="notice" data-tone="warn">
      <TriangleAlert />
      <p>{children}</p>
    </div>
  );
}
