import { Clock } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { formatTime } from '../ui/format.js';

/** What a job waits for when it is not a person: its next try, a signal, or a time. */
export function Waiting({ job: { next_try_at: nextTry, waits = [] } }: { job: JobView }): ReactNode {
  const [wait, ...others] = waits;
  if (!wait && !nextTry) return null;
  return (
    <div className="notice" data-tone="busy">
      <Clock />
      <p>
        {nextTry && <NextTry key={nextTry} at={nextTry} />}{' '}
        {wait?.signal === null && `Waiting until ${formatTime(wait.until)}.`}
        {wait?.signal &&
          `Waiting for the signal “${wait.signal}”, until ${formatTime(wait.until)} at the latest.`}
        {others.length > 0 && ` Other steps that wait: ${others.length}.`}
      </p>
    </div>
  );
}

function NextTry({ at }: { at: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((Date.parse(at) - now) / 1000);
  return seconds > 0
    ? `A step could not be finished yet. The next try is in ${seconds} s, at ${new Date(at).toLocaleTimeString()}.`
    : 'A step could not be finished, and is being tried again.';
}
