// Compiles the source into dist/. Node takes longer to find and read thousands of small modules than to run
// them, so they are joined into a few files, with the packages that consist of many.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { build } from 'rolldown';
import { root } from '../set-up.js';
import { sourcePaths } from '../source-aliases.js';
import { licencesOf } from './licences.js';

/**
 * What the source imports from `devDependencies` is bundled, and `dependencies` stay where npm puts them, as a package
 * must that reads files of its own or starts threads. These are both bundled and installed: published types name them.
 */
const INSTALLED_FOR_TYPES = [
  '@marcbachmann/cel-js',
  '@nestjs/common',
  '@nestjs/core',
  '@nestjs/microservices',
  '@opentelemetry/api',
  'ai',
  'pino',
  'reflect-metadata',
  'rxjs',
  'typeorm',
  'zod',
];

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

/**
 * The encoder looks for its thread's file beside itself, and the ONNX runtime for these two. Its package holds every
 * build for browsers too, at ten times their size.
 */
const encoderFiles = {
  name: 'encoder-files',
  buildStart() {
    const id = join(root, 'libs/ai/encoder/src/network-thread.js');
    this.emitFile({ type: 'chunk', id, fileName: 'chunks/network-thread.js', preserveSignature: 'strict' });
    for (const file of ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm']) {
      const source = readFileSync(join(root, 'node_modules/onnxruntime-web/dist', file));
      this.emitFile({ type: 'asset', fileName: `chunks/${file}`, source });
    }
  },
};

/** TypeORM would load its drivers for all other databases at every start. */
const postgresOnly = {
  name: 'postgres-only',
  load: {
    filter: { id: /typeorm[\\/]driver[\\/](?!postgres)[\w-]+[\\/]\w+Driver\.js$/ },
    handler: () => 'module.exports = {};',
  },
};

const dist = join(root, 'dist');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export async function bundle() {
  const { output } = await build({
    cwd: root,
    input: Object.fromEntries(entries().map((path) => [path.replace(/^\.\/|\.ts$/g, ''), join(root, path)])),
    platform: 'node',
    tsconfig: join(root, 'tsconfig.build.json'),
    // Nest would bring in gRPC, which only the tests' own packages install.
    external: (id, importer) =>
      id.startsWith('@grpc/') || (isInstalled(packageOf(id)) && !importer?.includes('node_modules')),
    resolve: {
      alias: {
        // The Node build of yaml reads process.env for each token, which is slow.
        yaml: join(root, 'node_modules/yaml/browser/index.js'),
        'buffer-crc32': join(root, 'scripts/build/crc32.cjs'),
      },
    },
    onLog(level, log, report) {
      // Packages look for optional peers. The source's own imports must all be found.
      if (log.id?.includes('node_modules')) return;
      report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
    // An entry that shared its file with other modules would keep them waiting for its top-level await.
    preserveEntrySignatures: 'strict',
    plugins: [requireOnlyInNode, encoderFiles, postgresOnly],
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
const isInstalled = (name) => name in manifest.dependencies && !INSTALLED_FOR_TYPES.includes(name);

function removeAllBut(written) {
  for (const file of readdirSync(dist, { recursive: true }))
    if (/^(?!console).*\.js(\.map)?$/.test(file) && !written.has(file)) rmSync(join(dist, file));
}
