import type { ReactNode } from 'react';
import { humanise } from '../ui/format.js';
import type { DesignResult } from './design-result.js';

interface Props {
  alternatives: DesignResult['alternatives'];
  disabled: boolean;
  onChoose: (index: number) => void;
}

/** The same order in other layouts. Choosing one makes it the next version. */
export function Alternatives({ alternatives, disabled, onChoose }: Props): ReactNode {
  if (alternatives.length === 0) return null;
  return (
    <div className="alternatives" role="group" aria-label="Other layouts">
      {alternatives.map(({ layout, preview }, index) => (
        <button
          key={layout}
          type="button"
          className="tile"
          disabled={disabled}
          onClick={() => onChoose(index)}
        >
          <img className="artwork" src={preview.url} alt="" />
          <small className="clipped">{humanise(layout)}</small>
        </button>
      ))}
    </div>
  );
}
