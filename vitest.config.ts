import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/source-aliases.js';

const needsServers = ['test/**/*.spec.ts'];

export default defineConfig({
  oxc: { decorator: { legacy: true, emitDecoratorMetadata: true } },
  resolve: {
    // Tests import the source; only the processes that they start run the build.
    alias: sourceAliases,
  },
  test: {
    // Tests spend part of their time waiting for leases and restarts, so two cores have room for three.
    maxWorkers: 3,
    // No test mocks a module, and loading them all again for each file takes a tenth of the run.
    isolate: false,
    execArgv: ['--require', './test/support/short-lived.cjs'],
    // The fakes are on loopback, whatever proxy the developer has set.
    env: { no_proxy: '*' },
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{apps,libs,tools}/**/src/**/*.spec.ts'] } },
      {
        extends: true,
        test: { name: 'system', include: needsServers, globalSetup: ['test/support/global-setup.ts'] },
      },
    ],
  },
});
