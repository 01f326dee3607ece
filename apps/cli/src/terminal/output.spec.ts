import { afterEach, expect, it, vi } from 'vitest';
import { commandName } from './output.js';

afterEach(() => void vi.unstubAllEnvs());

it.each([
  ['start', 'npm start --'],
  ['npx', 'npx cairn'],
  [undefined, 'cairn'],
])('gives advice that can be pasted after npm ran %s', (script, name) => {
  vi.stubEnv('npm_lifecycle_event', script);
  expect(commandName()).toBe(name);
});
