import type { ReactNode } from 'react';
import type { GateVerdict } from '#design/contracts';
import type { JobView } from '#engine/contracts';
import { isFramed } from '../shell/location.js';
import { Facts, Files } from '../ui/data.js';
import { formatCost, humanise } from '../ui/format.js';
import type { DesignResult } from './design-result.js';

const percent = (score: number): string => `${Math.round(score * 100)}%`;

export function DesignDetails({ job, result }: { job: JobView; result: DesignResult }): ReactNode {
  const { prompt, negative_prompt: avoided, model_id: model, design, document, credits } = result.generation;
  return (
    <div className="details">
      <Files artifacts={result.artifacts} />
      {result.evaluation && <Scores verdict={result.evaluation} />}
      {isFramed || (
        <div className="card stack">
          <h2 className="label">Prompt sent</h2>
          <p className="prompt" dir="auto">
            {prompt}
          </p>
          {avoided && <small>Kept out: {avoided}</small>}
          <Facts
            facts={{
              ...(document && {
                Layout: humanise(document.layout),
                Inks: document.inks?.join(', ') ?? 'Full colour',
              }),
              Printer: design.printer?.label ?? null,
              Model: model,
              Cost: formatCost(job.cost_usd),
              Seed: design.seed,
            }}
          />
        </div>
      )}
      {credits.length > 0 && (
        <div className="card stack">
          <h2 className="label">Credit to show with the goods</h2>
          {credits.map((credit) => (
            <small key={credit}>{credit}</small>
          ))}
        </div>
      )}
    </div>
  );
}

function Scores({ verdict }: { verdict: GateVerdict }): ReactNode {
  const { score, threshold, approved, scores, unverified, findings, checked_by: checkers } = verdict;
  return (
    <div className="card stack">
      <div className="row spread">
        <h2 className="label">Checks</h2>
        {score !== null && (
          <span className="badge" data-tone={approved ? 'good' : 'warn'}>
            {percent(score)}, pass mark {percent(threshold)}
          </span>
        )}
      </div>
      <ul className="scores">
        {Object.entries(scores).map(([name, value]) => (
          <li key={name} data-tone={value >= threshold ? 'good' : 'warn'}>
            <span>{humanise(name)}</span>
            <progress value={value} aria-hidden />
            <span>{percent(value)}</span>
          </li>
        ))}
      </ul>
      {findings.map(({ code, detail }) => (
        <small key={code + detail}>{detail}</small>
      ))}
      <small>
        Checked by {checkers.join(', ')}.
        {unverified.length > 0 && ` Not verified: ${unverified.join(', ').replaceAll('_', ' ')}.`}
      </small>
    </div>
  );
}
