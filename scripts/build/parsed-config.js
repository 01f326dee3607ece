// Parsing the shipped YAML files would take a quarter of every start, so the build does it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from '../set-up.js';

export function writeParsedConfig() {
  const config = join(root, 'config');
  const pairs = readdirSync(config, { recursive: true })
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => readFileSync(join(config, file), 'utf8'))
    .map((text) => [text, parse(text, { merge: true })]);
  writeFileSync(join(root, 'dist/parsed-config.json'), JSON.stringify(pairs));
}
