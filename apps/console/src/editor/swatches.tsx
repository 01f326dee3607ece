import type { ReactNode } from 'react';

export type Colours = [name: string, hex: string][];

export const CLOTHS: Colours = Object.entries({
  White: '#ffffff',
  Sand: '#e3cfae',
  Grey: '#8d9199',
  Maroon: '#741824',
  Forest: '#1f4d36',
  Navy: '#14285a',
  Black: '#141414',
});
export const PAINTS: Colours = Object.entries({
  White: '#ffffff',
  Yellow: '#fcd22b',
  Orange: '#f77f00',
  Red: '#d62828',
  Green: '#2f9e44',
  Blue: '#1c6fd6',
  Black: '#141414',
});

interface Props {
  label: string;
  colours: Colours;
  value: string | null;
  /** Whether any other colour may be mixed. */
  isFree?: boolean;
  onPick: (hex: string) => void;
}

export function Swatches({ label, colours, value, isFree = true, onPick }: Props): ReactNode {
  return (
    <div className="field" role="group" aria-label={label}>
      <span>{label}</span>
      <div className="swatches">
        {colours.map(([name, hex]) => (
          <button
            key={name}
            type="button"
            style={{ background: hex }}
            aria-label={name}
            title={name}
            aria-pressed={hex === value}
            onClick={() => onPick(hex)}
          />
        ))}
        {isFree && (
          <input
            className="mixer"
            type="color"
            aria-label="Another colour"
            title="Another colour"
            value={value ?? '#808080'}
            onChange={({ target }) => onPick(target.value)}
          />
        )}
      </div>
    </div>
  );
}
