import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../scripts/source-aliases.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  logLevel: 'warn',
  resolve: { alias: sourceAliases },
  build: {
    outDir: here('../../dist/console'),
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    assetsDir: 'console',
    // The page's security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // Browsers that know light-dark() and nested rules.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: [here('index.html'), here('docs.html')],
      // "use client" in a package speaks to server rendering, which the console does not do.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
});
