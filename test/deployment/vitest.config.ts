import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.js';

export default defineConfig({
  ...shared,
  test: {
    root: `${import.meta.dirname}/../..`,
    // The bus suite runs again here, on the current NATS server.
    include: ['test/deployment/*.check.ts', 'test/contract/bus.spec.ts'],
    globalSetup: ['test/deployment/global-setup.ts'],
    maxWorkers: 2,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
