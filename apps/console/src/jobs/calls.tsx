import type { ReactNode } from 'react';
import type { CallView } from '#engine/contracts';
import { formatCost, humanise } from '../ui/format.js';
import type { Tone } from '../ui/status.js';

export const CALL_TONES: Record<CallView['outcome'], Tone> = {
  open: 'busy',
  done: 'good',
  failed: 'bad',
  cancelled: 'plain',
  unknown: 'warn',
};

const MAX_SHOWN = 200;

export function Calls({ calls }: { calls: CallView[] }): ReactNode {
  if (calls.length === 0) return null;
  return (
    <section className="stack">
      <h2>Calls</h2>
      {calls.length > MAX_SHOWN && (
        <small>
          These are the last {MAX_SHOWN} of {calls.length.toLocaleString()}.
        </small>
      )}
      <div className="card flush scrolls" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Call</th>
              <th>Model</th>
              <th>Outcome</th>
              <th>Usage</th>
              <th>Cost</th>
            </tr>
          </thead>
          <tbody>
            {calls
              .slice(-MAX_SHOWN)
              .map(({ step, name, provider, model, outcome, usage, cost_usd: cost }, index) => (
                <tr key={index}>
                  <td className="mono">
                    {step} / {name}
                  </td>
                  <td>
                    {provider}/{model}
                  </td>
                  <td>
                    <span className="badge" data-tone={CALL_TONES[outcome]}>
                      {humanise(outcome)}
                    </span>
                  </td>
                  <td>
                    {Object.entries(usage)
                      .map(([unit, count]) => `${count.toLocaleString()} ${unit.replaceAll('_', ' ')}`)
                      .join(', ') || '–'}
                  </td>
                  <td>
                    {formatCost(cost)}
                    {cost > 0 && (outcome === 'open' || outcome === 'unknown') && ' reserved'}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
