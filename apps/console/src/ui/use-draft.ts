import { useState } from 'react';
import { slot } from '../shell/storage.js';

/** Text being typed, which outlives a reload. */
export function useDraft(name: string): [string, (text: string) => void] {
  const stored = slot('sessionStorage', `draft.${name}`);
  const [text, setText] = useState(() => stored.read() ?? '');
  return [
    text,
    (next) => {
      stored.write(next);
      setText(next);
    },
  ];
}
