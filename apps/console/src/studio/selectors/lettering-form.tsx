import { useState, type ReactNode } from 'react';
import { OptionList } from './pickers.js';
import type { SelectorProps } from './selectors.js';

export function LetteringForm({ options, onPick }: SelectorProps): ReactNode {
  const [headline, setHeadline] = useState('');
  const [secondLine, setSecondLine] = useState('');
  const lines = [headline, secondLine].map((line) => line.trim()).filter(Boolean);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onPick(lines, lines.join(' / '));
      }}
    >
      {options.length > 0 && <OptionList options={options} onPick={onPick} />}
      <div className="lettering" aria-hidden>
        <strong dir="auto">{headline || 'Your words'}</strong>
        <span dir="auto">{secondLine}</span>
      </div>
      <div className="field-grid">
        <label className="field">
          <span>Headline</span>
          <input dir="auto" value={headline} onChange={({ target }) => setHeadline(target.value)} />
        </label>
        <label className="field">
          <span>Second line (optional)</span>
          <input dir="auto" value={secondLine} onChange={({ target }) => setSecondLine(target.value)} />
        </label>
      </div>
      <button className="button primary" disabled={lines.length === 0}>
        Use this lettering
      </button>
    </form>
  );
}
