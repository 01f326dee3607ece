// Compiles the source into dist/. Node takes longer to find and read thousands of small modules than to run
// them, so they are joined into a few files, with the packages that consist of many.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, normalize } from 'node:path';
import { build } from 'rolldown';
import { root } from '../set-up.js';
import { sourcePaths } from '../source-aliases.js';
import { licencesOf } from './licences.js';

/** Plain JavaScript only: a package that reads files of its own, or starts threads, must stay where npm put it. */
const BUNDLED = [
  '@ai-sdk/anthropic',
  '@ai-sdk/google',
  '@ai-sdk/openai',
  '@ai-sdk/openai-compatible',
  '@fastify/multipart',
  '@marcbachmann/cel-js',
  '@nats-io/jetstream',
  '@nats-io/transport-node',
  '@nestjs/common',
  '@nestjs/core',
  '@nestjs/microservices',
  '@nestjs/platform-fastify',
  '@opentelemetry/api',
  '@opentelemetry/resources',
  '@opentelemetry/sdk-metrics',
  '@opentelemetry/sdk-trace-node',
  '@rgrove/parse-xml',
  'ai',
  'clipper2-ts',
  'commander',
  'culori',
  'd3-contour',
  'fastify',
  'jose',
  'jsonrepair',
  'pg',
  'pino',
  'proper-lockfile',
  'reflect-metadata',
  'rxjs',
  'svgpath',
  'transformation-matrix',
  'typeorm',
  'undici',
  'uuid',
  'ws',
  'yaml',
  'zod',
];

/** Rolldown brings these itself. */
const DECORATOR_HELPERS = '@oxc-project/runtime';

/** Every file imports Rolldown's helpers, so their import of `node:module` would keep the client out of browsers. */
const requireOnlyInNode = {
  name: 'require-only-in-node',
  generateBundle(_options, files) {
    const helpers = Object.values(files).find(({ name }) => name === 'rolldown-runtime');
    helpers.code = helpers.code.replace(
      'import { createRequire } from "node:module";',
      'const createRequire = (url) => globalThis.process?.getBuiltinModule?.("node:module").createRequire(url);',
    );
  },
};

const dist = join(root, 'dist');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export async function bundle() {
  const bundled = withDependencies([...BUNDLED, DECORATOR_HELPERS]);
  const { output } = await build({
    cwd: root,
    input: Object.fromEntries(entries().map((path) => [path.replace(/^\.\/|\.ts$/g, ''), join(root, path)])),
    platform: 'node',
    tsconfig: join(root, 'tsconfig.build.json'),
    external: (id) => !/^[.#\0]/.test(id) && !isAbsolute(id) && !bundled.has(packageOf(id)),
    // An entry that shared its file with other modules would keep them waiting for its top-level await.
    preserveEntrySignatures: 'strict',
    plugins: [requireOnlyInNode],
    output: {
      // V8 holds an ASCII file in half the memory.
      charset: 'ascii',
      dir: dist,
      chunkFileNames: 'chunks/[name]-[hash].js',
      // Nest, TypeORM and errors go by the names of classes.
      keepNames: true,
      minify: false,
      comments: { jsdoc: false },
      sourcemap: true,
      sourcemapExcludeSources: true,
    },
  });
  removeAllBut(new Set(output.map(({ fileName }) => normalize(fileName))));
  writeFileSync(join(dist, 'LICENSES.md'), licencesOf(output.flatMap(({ moduleIds = [] }) => moduleIds)));
}

/** Every program, and every library under its `#…` name. They share their modules, so each class exists once. */
function entries() {
  const programs = readdirSync(join(root, 'apps')).map((app) => `./apps/${app}/src/main.ts`);
  const libraries = Object.values(sourcePaths).filter((path) => !path.includes('/src/testing/'));
  const published = JSON.stringify(manifest.exports).match(/(?<=\.\/dist\/)[^"]+(?=\.js")/g);
  return [...programs, ...libraries, ...published.map((path) => `./${path}.ts`)].filter((path) =>
    existsSync(join(root, path)),
  );
}

const packageOf = (id) => id.split('/', id.startsWith('@') ? 2 : 1).join('/');

/** Optional peers, such as TypeORM's other drivers, are not followed: the build is the same whatever is installed. */
function withDependencies(names) {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const found = new Set(names);
  for (const name of found)
    for (const [path, { dependencies = {}, dev }] of Object.entries(packages))
      if (!dev && path.endsWith(`node_modules/${name}`)) for (const needed in dependencies) found.add(needed);
  return found;
}

function removeAllBut(written) {
  for (const file of readdirSync(dist, { recursive: true }))
    if (/^(?!console).*\.js(\.map)?$/.test(file) && !written.has(file)) rmSync(join(dist, file));
}
