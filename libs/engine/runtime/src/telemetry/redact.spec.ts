import { expect, it } from 'vitest';
import { readSettings } from '../config/settings.js';
import { redactErrors, redactorFor } from './redact.js';

it("blanks a secret out of errors, and leaves people's words whole", () => {
  const redact = redactorFor(readSettings({ CAIRN_DATABASE_URL: 'postgres://cairn:postgres@db/cairn' }))!;
  const report = (secret: string) => ({
    outcome: { detail: `login ${secret} failed`, output: { text: 'I love postgres' } },
    checkpoints: [{ data: { error: `no ${secret}`, prompt: 'a postgres elephant' } }],
  });
  expect(redactErrors(report('postgres'), redact)).toEqual(report('[redacted]'));
});
