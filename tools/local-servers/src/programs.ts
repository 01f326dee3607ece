import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

export const run = promisify(execFile);

/** The entries of a folder that match, the highest version first. */
export function versionsIn(dir: string, name: RegExp): string[] {
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((entry) => name.test(entry))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((entry) => join(dir, entry));
}

export const pathDirs = (): string[] => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

/** Follows links, since a program's companions lie beside the real file. */
export function findProgram(name: string, dirs: string[], companions: string[] = []): string | undefined {
  return dirs
    .map((dir) => join(dir, name))
    .filter(isExecutable)
    .map((path) => realpathSync(path))
    .find((path) => companions.every((companion) => isExecutable(join(dirname(path), companion))));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
