import './no-eval.js';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from '../api/query-client.js';
import { ignoreSecondClick } from '../ui/use-action.js';
import { applyTheme, storedTheme } from './theme.js';
import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/ui.css';
import './shell.css';

export function mount(page: ReactNode): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root.');
  applyTheme(storedTheme());
  addEventListener('click', ignoreSecondClick, { capture: true });
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>{page}</QueryClientProvider>
    </StrictMode>,
  );
}
