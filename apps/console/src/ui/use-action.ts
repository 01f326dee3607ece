import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';

export interface Action<Input> {
  run: (input: Input) => void;
  isPending: boolean;
  error: Error | null;
}

/** One request at a time. `disabled` cannot promise that, since it takes hold only at the next render. */
export function useAction<Input = void>(act: (input: Input) => Promise<unknown>): Action<Input> {
  const isRunning = useRef(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (input: Input) => act(input).finally(() => (isRunning.current = false)),
  });
  const run = (input: Input): void => {
    if (isRunning.current) return;
    isRunning.current = true;
    mutate(input);
  };
  return { run, isPending, error };
}

/** The second click of a double click may land on whatever button the first one brought up. */
export function ignoreSecondClick(event: MouseEvent): void {
  const isButton =
    event.target instanceof Element &&
    event.target.closest('button:is(.button, .tile, .chip):not([data-repeats])');
  if (event.detail < 2 || !isButton) return;
  event.preventDefault();
  event.stopPropagation();
}
