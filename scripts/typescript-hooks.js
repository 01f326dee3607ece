// Module hooks that compile TypeScript files and touch no others. tsx would spend two seconds on the built ones.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'rolldown/utils';

export function resolve(specifier, context, next) {
  const isSource = /^\..*\.js$/.test(specifier) && !existsSync(new URL(specifier, context.parentURL));
  return next(isSource ? specifier.replace(/js$/, 'ts') : specifier, context);
}

export function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const path = fileURLToPath(url);
  const options = { tsconfig: false, target: 'es2023', sourcemap: true };
  const { code, map, errors } = transformSync(path, readFileSync(path, 'utf8'), options);
  if (errors.length > 0) throw errors[0];
  const inline = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source: `${code}\n//# sourceMappingURL=${inline}`, shortCircuit: true };
}
