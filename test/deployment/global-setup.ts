import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { usePrograms } from '../support/global-setup.js';
import { assembleImage, type Image } from './image.js';
import { fetchTools } from './tools.js';

declare module 'vitest' {
  interface ProvidedContext {
    image: Image;
  }
}

export default async function setup(project: TestProject) {
  const dir = await mkdtemp(join(tmpdir(), 'cairn-image-'));
  const [image] = await Promise.all([assembleImage(dir), fetchTools()]);
  project.provide('image', image);
  const stopServers = await usePrograms(project);
  return async () => {
    await stopServers();
    await rm(dir, { recursive: true });
  };
}
