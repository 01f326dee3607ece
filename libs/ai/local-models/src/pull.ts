import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { CairnError, messageOf } from '#engine/contracts';
import { modelNames, modelSources, type ModelName } from './catalog.js';
import { download } from './download.js';
import { LocalModels, readyMarker } from './local-models.js';

export interface PullProgress {
  /** What is being done, in words for the person. */
  step: string;
  /** Of the whole pull, from 0 to 1. */
  fraction: number;
}

export interface PullOptions {
  /** All models, unless stated. Those already in the folder stay. */
  only?: ModelName[];
  /** Defaults to `HF_ENDPOINT`, then to Hugging Face. */
  hubUrl?: string;
}

const FOLDER_PACKAGE = 'cairn-models';

/** Installs the local models and their libraries into `dir`, and tries each. Running it again repairs them. */
export async function pullModels(
  dir: string,
  onProgress: (progress: PullProgress) => void = () => undefined,
  { only = modelNames, hubUrl = process.env.HF_ENDPOINT ?? 'https://huggingface.co' }: PullOptions = {},
): Promise<ModelName[]> {
  const models = new LocalModels(resolve(dir));
  const names = modelNames.filter((name) => only.includes(name) || models.has(name));
  await claimFolder(models.dir, names);

  for (const { hub } of names.map((name) => modelSources[name])) {
    if (!hub) continue;
    const files = Object.entries(hub.files);
    for (const [index, [file, checksum]] of files.entries()) {
      const url = `${hubUrl.replace(/\/$/, '')}/${hub.repository}/resolve/main/${file}`;
      await download(url, join(models.dir, 'weights', hub.repository, file), checksum, (part) =>
        onProgress({ step: `Fetching ${hub.repository}`, fraction: (0.3 * (index + part)) / files.length }),
      );
    }
  }

  onProgress({ step: 'Installing the libraries that run the models', fraction: 0.3 });
  await installPackages(models.dir);

  for (const [index, name] of names.entries()) {
    onProgress({ step: `Trying the ${name} model`, fraction: 0.9 + (0.1 * index) / names.length });
    await tryModel(models, name);
    await writeFile(readyMarker(models.dir, name), '');
  }
  onProgress({ step: 'Done', fraction: 1 });
  return names;
}

/** npm removes what a folder's package.json does not list, so the folder must be ours alone. */
async function claimFolder(dir: string, names: ModelName[]): Promise<void> {
  const manifest = join(dir, 'package.json');
  const ours = existsSync(manifest)
    ? (await readFile(manifest, 'utf8')).includes(`"${FOLDER_PACKAGE}"`)
    : !existsSync(join(dir, 'node_modules'));
  if (!ours)
    throw new CairnError(
      'models.folder_in_use',
      `${dir} holds another npm project. Set CAIRN_MODELS_DIR to a folder of its own.`,
    );
  const dependencies = Object.fromEntries(
    names.flatMap((name) => Object.entries(modelSources[name].packages)),
  );
  // Two versions of libvips cannot share a process.
  const overrides = { sharp: sharp.versions.sharp };
  await mkdir(dir, { recursive: true });
  await writeFile(
    manifest,
    JSON.stringify({ name: FOLDER_PACKAGE, private: true, dependencies, overrides }, null, 2),
  );
}

async function installPackages(dir: string): Promise<void> {
  try {
    // No install scripts: the only one that matters would fetch CUDA libraries, and the CPU is enough.
    await promisify(exec)('npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error', {
      cwd: dir,
    });
  } catch (error) {
    throw new CairnError('models.install_failed', `npm could not install into ${dir}. ${messageOf(error)}`, {
      cause: error,
    });
  }
}

export async function tryModel(models: LocalModels, name: ModelName): Promise<void> {
  const blank = sharp({ create: { width: 8, height: 8, channels: 3, background: 'white' } }).png();
  try {
    await (name === 'embeddings' ? models.embed(['a fox']) : models.classifyNsfw(await blank.toBuffer()));
  } catch (error) {
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    throw new CairnError('models.unusable', `The ${name} model does not run on this machine: ${cause}`, {
      cause: error,
    });
  }
}
