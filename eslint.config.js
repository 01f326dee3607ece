import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

const frameworks = ['@nestjs/*', 'typeorm', 'pg', '@nats-io/*', 'fastify'];

const shared = ['scope:engine', 'scope:ai'];
const belowFeatures = ['contracts', 'pure', 'media', 'infrastructure', 'runtime', 'language'];

/** Who may import whom, by the tags in each project.json. An import must pass the rule of each tag. */
const boundaries = [
  // Only apps and the published entry points, which have no scope, bring products together.
  { sourceTag: 'scope:engine', onlyDependOnLibsWithTags: shared },
  { sourceTag: 'scope:ai', onlyDependOnLibsWithTags: shared },
  { sourceTag: 'scope:design', onlyDependOnLibsWithTags: [...shared, 'scope:design'] },
  { sourceTag: 'scope:planning', onlyDependOnLibsWithTags: [...shared, 'scope:planning'] },

  // Layers. Services never import each other.
  { sourceTag: 'contracts', onlyDependOnLibsWithTags: ['contracts'], bannedExternalImports: frameworks },
  {
    sourceTag: 'pure',
    onlyDependOnLibsWithTags: ['contracts'],
    bannedExternalImports: [...frameworks, 'sharp'],
  },
  {
    sourceTag: 'client',
    onlyDependOnLibsWithTags: ['contracts', 'client'],
    bannedExternalImports: frameworks,
  },
  {
    sourceTag: 'console',
    onlyDependOnLibsWithTags: ['contracts', 'client'],
    bannedExternalImports: frameworks,
  },
  { sourceTag: 'mcp', onlyDependOnLibsWithTags: ['contracts', 'client'], bannedExternalImports: frameworks },
  { sourceTag: 'tooling', onlyDependOnLibsWithTags: ['contracts'] },
  { sourceTag: 'media', onlyDependOnLibsWithTags: ['contracts', 'media'], bannedExternalImports: frameworks },
  { sourceTag: 'infrastructure', onlyDependOnLibsWithTags: ['contracts', 'pure'] },
  { sourceTag: 'runtime', onlyDependOnLibsWithTags: ['contracts', 'pure', 'infrastructure'] },
  { sourceTag: 'language', onlyDependOnLibsWithTags: ['contracts', 'media', 'runtime'] },
  { sourceTag: 'feature', onlyDependOnLibsWithTags: [...belowFeatures, 'feature', 'mcp'] },
  { sourceTag: 'service', onlyDependOnLibsWithTags: [...belowFeatures, 'feature'] },
  { sourceTag: 'cli', onlyDependOnLibsWithTags: ['*'] },
];

const tests = ['**/*.spec.ts', '**/testing/**', 'test/**'];

export default defineConfig(
  { ignores: ['dist', '.nx', '.cache', 'coverage', 'cairn-output'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,cjs}'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', URL: 'readonly', Buffer: 'readonly' },
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      // Nest and TypeORM declare their option objects as classes, and expect literals.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['apps/console/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { project: './apps/console/tsconfig.json' } },
  },
  {
    files: ['{apps,libs,tools}/**/*.{ts,tsx}'],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: boundaries,
          allow: ['#assets/**', '#config/**', '#package'],
          // The CLI loads whole commands on demand, and what those import statically comes no sooner.
          checkDynamicDependenciesExceptions: ['^#'],
        },
      ],
    },
  },
  {
    // Tests need no annotations, and read loosely typed JSON as a user's program would.
    files: tests.map((pattern) => [pattern, '**/*.ts']),
    rules: Object.fromEntries(
      [
        'explicit-module-boundary-types',
        'no-non-null-assertion',
        'no-unsafe-argument',
        'no-unsafe-assignment',
        'no-unsafe-call',
        'no-unsafe-member-access',
        'no-unsafe-return',
      ].map((rule) => [`@typescript-eslint/${rule}`, 'off']),
    ),
  },
);
