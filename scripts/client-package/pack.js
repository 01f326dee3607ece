// `npm run pack:client`, after a build: writes cairn-client-VERSION.tgz, which is `cairn/client` with no dependency.
import { execSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeClientPackage } from './write.js';

const folder = mkdtempSync('cairn-client-');
try {
  await writeClientPackage(folder);
  const file = execSync('npm pack --silent', { cwd: folder, encoding: 'utf8' }).trim();
  renameSync(join(folder, file), file);
  console.log(file);
} finally {
  rmSync(folder, { recursive: true });
}
