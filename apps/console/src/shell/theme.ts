import { slot } from './storage.js';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const choice = slot('localStorage', 'theme');

/** A shop names its own in the frame's address. */
const named = new URLSearchParams(location.search).get('theme');

export const storedTheme = (): Theme =>
  THEMES.find((theme) => theme === (named ?? choice.read())) ?? 'system';

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  choice.write(theme === 'system' ? null : theme);
}
