import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Editor } from './use-editor.js';

export function UndoButtons({ editor: { undo, redo } }: { editor: Editor }): ReactNode {
  const press = useEffectEvent((event: KeyboardEvent) => {
    // A text field has an undo of its own.
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)?.();
  });
  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
  return (
    <div className="row undoing">
      <button
        className="button small icon"
        data-repeats
        aria-label="Undo"
        title="Undo"
        disabled={!undo}
        onClick={undo}
      >
        <Undo2 />
      </button>
      <button
        className="button small icon"
        data-repeats
        aria-label="Redo"
        title="Redo"
        disabled={!redo}
        onClick={redo}
      >
        <Redo2 />
      </button>
    </div>
  );
}
