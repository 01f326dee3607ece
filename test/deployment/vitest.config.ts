import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import shared from '../../vitest.config.js';

/** The installs take longest, so the other checks run beside them and not before. */
class InstallsFirst extends BaseSequencer {
  override sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (moduleId.endsWith('package.check.ts') ? 0 : 1);
    return Promise.resolve(files.toSorted((a, b) => rank(a) - rank(b)));
  }
}

export default defineConfig({
  ...shared,
  test: {
    root: `${import.meta.dirname}/../..`,
    // The bus suite runs again here, on the current NATS server.
    include: ['test/deployment/*.check.ts', 'test/contract/bus.spec.ts'],
    globalSetup: ['test/deployment/global-setup.ts'],
    sequence: { sequencer: InstallsFirst },
    maxWorkers: 2,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
