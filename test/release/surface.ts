import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import ts from 'typescript';

/** What a program can rely on in the build at `root`, which serves at `url`: one line for each fact. */
export async function surfaceOf(root: string, url: string) {
  const get = async (path: string) => JSON.parse(await (await fetch(url + path)).text());
  const [{ paths, components }, pipelines, catalog, commands, exported] = await Promise.all([
    get('/openapi.json'),
    get('/pipelines'),
    get('/catalog'),
    commandsOf(root, []),
    exportsOf(root),
  ]);
  const facts = [
    ...Object.entries<object>(paths).flatMap(([path, operations]) =>
      Object.entries(operations).flatMap(([method, operation]) =>
        routeFacts(`route ${method.toUpperCase()} ${path}`, operation),
      ),
    ),
    ...Object.entries<Schema>(components.schemas).flatMap(([name, it]) => fieldsOf(`schema ${name}`, it)),
    ...pipelines.items.flatMap(({ name, methods, input_schema }: PipelineEntry) => [
      ...methods.map((method) => `pipeline ${name} method ${method.name}`),
      ...fieldsOf(`pipeline ${name} input`, input_schema),
    ]),
    ...Object.entries<{ value: string }[]>(catalog).flatMap(([kind, options]) =>
      options.map(({ value }) => `catalog ${kind} ${value}`),
    ),
    ...commands,
    ...settingsOf(root),
    ...exported,
  ];
  return [...new Set<string>(facts)].sort();
}

interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}
interface Body {
  content?: Record<string, { schema?: Schema }>;
}
interface Operation {
  parameters: { in: string; name: string; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}
interface PipelineEntry {
  name: string;
  methods: { name: string }[];
  input_schema: Schema;
}

function fieldsOf(at: string, schema: Schema): string[] {
  const { $ref, type = [], properties = {}, items, anyOf = [], oneOf = [] } = schema;
  const values = schema.enum ?? ('const' in schema ? [schema.const] : []);
  const kinds = [$ref?.split('/').at(-1) ?? type].flat();
  return [
    ...(kinds.length + anyOf.length + oneOf.length === 0 ? [at] : kinds.map((kind) => `${at}: ${kind}`)),
    ...values.map((value) => `${at} = ${JSON.stringify(value)}`),
    ...Object.entries(properties).flatMap(([name, field]) => fieldsOf(`${at}.${name}`, field)),
    ...(items ? fieldsOf(`${at}[]`, items) : []),
    ...[...anyOf, ...oneOf].flatMap((choice) => fieldsOf(at, choice)),
  ];
}

function routeFacts(route: string, { parameters, requestBody = {}, responses }: Operation) {
  return [
    ...parameters.flatMap((it) => fieldsOf(`${route} ${it.in} ${it.name}`, it.schema)),
    ...Object.entries({ ...responses, request: requestBody }).flatMap(([part, { content }]) =>
      content
        ? Object.entries(content).flatMap(([type, { schema = {} }]) =>
            fieldsOf(`${route} ${part} ${type} body`, schema),
          )
        : part === 'request'
          ? []
          : [`${route} ${part}`],
    ),
  ];
}

async function commandsOf(root: string, words: string[]): Promise<string[]> {
  const args = [join(root, 'dist/apps/cli/src/main.js'), ...words, '--help'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: {} });
  const section = (title: string) => stdout.split(`\n${title}:\n`)[1]?.split('\n\n')[0] ?? '';
  const command = ['command cairn', ...words].join(' ');
  const flags = [...section('Options').matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flatMap((it) =>
    it.slice(1),
  );
  const facts = [command, ...flags.filter(Boolean).map((flag) => `${command} ${flag}`)];
  for (const [, name] of section('Commands').matchAll(/^ {2}(?!help\b)(\w+)/gm))
    facts.push(...(await commandsOf(root, [...words, name!])));
  return facts;
}

/** The variables that the built code reads by name, as against those that a message or a comment mentions. */
function settingsOf(root: string) {
  return readdirSync(join(root, 'dist'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /^(apps|libs|chunks)\b.*\.js$/.test(file))
    .flatMap(
      (file) =>
        readFileSync(join(root, 'dist', file), 'utf8').match(
          /(?<=^\s+|[{,] )CAIRN_\w+(?=:)|(?<=env\.)CAIRN_\w+/gm,
        ) ?? [],
    )
    .map((name) => `setting ${name}`);
}

/** Each export as the type checker sees it, with its members, and again as Node does. */
async function exportsOf(root: string) {
  const require = createRequire(join(root, 'package.json'));
  const entries = ['cairn/client', 'cairn/worker'].map((name) => {
    const path = require.resolve(name);
    return { name, path, types: path.replace(/\.js$/, '.d.ts') };
  });
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    { module: ts.ModuleKind.NodeNext, strict: true, types: [], lib: ['lib.es2023.d.ts'] },
  );
  const checker = program.getTypeChecker();
  const isOwnAndPublic = ({ valueDeclaration: declaration }: ts.Symbol) =>
    !declaration ||
    (declaration.getSourceFile().fileName.startsWith(join(root, 'dist')) &&
      !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier));
  const facts: string[] = [];
  for (const { name, path, types } of entries) {
    for (const symbol of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(types)!)!,
    )) {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const members = checker.getDeclaredTypeOfSymbol(target).getProperties().filter(isOwnAndPublic);
      const at = `type ${name} ${symbol.name}`;
      facts.push(at, ...members.map((member) => `${at}.${member.name}`));
    }
    const script = `console.log(Object.keys(await import(${JSON.stringify(pathToFileURL(path))})).join())`;
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
      env: {},
    });
    facts.push(
      ...stdout
        .trim()
        .split(',')
        .map((key) => `export ${name} ${key}`),
    );
  }
  return facts;
}
