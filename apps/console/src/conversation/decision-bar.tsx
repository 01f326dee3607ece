import type { ReactNode } from 'react';
import { Caution } from '../ui/states.js';

interface Props {
  eyebrow: string;
  title: string;
  warnings: string[];
  children: ReactNode;
}

/** Stays at the foot of the stage, so that nobody confirms without the warnings in view. */
export function DecisionBar({ eyebrow, title, warnings, children }: Props): ReactNode {
  return (
    <div className="decision">
      {warnings.length > 0 && (
        <div className="warnings" role="group" aria-label="Warnings" tabIndex={0}>
          {[...new Set(warnings)].map((warning) => (
            <Caution key={warning}>{warning}</Caution>
          ))}
        </div>
      )}
      <div>
        <p className="eyebrow clipped">{eyebrow}</p>
        <h2 className="clipped">{title}</h2>
      </div>
      <div className="row end">{children}</div>
    </div>
  );
}
