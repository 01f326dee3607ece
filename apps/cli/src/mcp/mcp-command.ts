import { stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import type { Command } from 'commander';
import type { CairnClient } from '#client';
import { CairnError } from '#engine/contracts';
import type { LocalFiles } from '#engine/mcp';
import { withClient } from '../connection/connect.js';
import { putOutdatedAside, saveBatchFile } from '../jobs/batch-files.js';
import { saveArtifact, uploadFile } from '../jobs/files.js';
import { takeProject, uploadProject } from '../plan/project-snapshot.js';

export function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .description('serve the pipelines as MCP tools over standard input and output')
    .action(async () => {
      const { serveOverStdio } = await import('#engine/mcp');
      await withClient((client) => serveOverStdio({ client, local: localFiles(client) }));
    });
}

/** A client starts this program in any folder, so a relative path could mean anything. */
function absolute(path: string): string {
  if (isAbsolute(path)) return path;
  throw new CairnError('invalid_request', `"${path}" is a relative path. Give the whole path.`);
}

const localFiles = (client: CairnClient): LocalFiles => ({
  async upload(path, { pipeline, field, message }) {
    const isFolder = (await stat(absolute(path)).catch(() => undefined))?.isDirectory();
    if (!isFolder && !/\.(?:zip|tar|tgz|tar\.gz)$/i.test(path))
      return { [field]: await uploadFile(client, path) };
    return uploadProject(client, await takeProject(path, message), { pipeline, field, withFiles: true });
  },
  async save({ pipeline, result }, directory) {
    const [dir, artifacts] = [absolute(directory), result?.artifacts ?? []];
    const isBatch = pipeline === 'batch' && artifacts.length > 0;
    if (isBatch) await putOutdatedAside(artifacts, dir);
    const paths = [];
    for (const artifact of artifacts)
      paths.push(await (isBatch ? saveBatchFile : saveArtifact)(client, artifact, dir));
    return paths;
  },
});
