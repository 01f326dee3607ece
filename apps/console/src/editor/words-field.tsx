import { useState, type ReactNode } from 'react';
import type { Operation, TextLayer } from '#design/contracts';

export const retyping = ({ id: layer }: TextLayer, text: string): Operation =>
  text ? { op: 'set', layer, text } : { op: 'remove', layer };

interface Props {
  label: string;
  words: string;
  onChange: (text: string) => void;
}

/** A change counts on Enter, and on leaving the field, so Confirm never passes one over. */
export function WordsField({ label, words, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed !== undefined && typed.trim() !== words) onChange(typed.trim());
    setTyped(undefined);
  };
  return (
    <label className="field">
      <span>{label}</span>
      <input
        dir="auto"
        enterKeyHint="done"
        value={typed ?? words}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && commit()}
      />
    </label>
  );
}
