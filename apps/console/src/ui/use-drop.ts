import { useState, type HTMLAttributes } from 'react';

/** Spread on an element, it takes a dropped file. */
export function useDrop(
  onFile: (file: File) => void,
): HTMLAttributes<HTMLElement> & { 'data-over': boolean } {
  const [isOver, setOver] = useState(false);
  return {
    'data-over': isOver,
    onDragOver(event) {
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event) {
      event.preventDefault();
      setOver(false);
      if (event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
    },
  };
}
