// The contracts' types are inferred from zod schemas. Written out in full, they need no zod in a shop's project.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import ts from 'typescript';
import { root } from '../set-up.js';
import { sourcePaths } from '../source-aliases.js';

const built = join(root, 'dist/libs');
const IMPORT = /^(?:import|export) (?:type )?\{([^}]*)\} from '([^']+)';$/gm;

/** A library's entry, as a path under `libs` without an extension. */
const entryOf = (name) => sourcePaths[name].replace(/^\.\/libs\/|\.ts$/g, '');

/** Copies the client's own declarations, and writes out the types that they take from the contracts. */
export function writeDeclarations(folder) {
  const write = (module, text) => {
    mkdirSync(dirname(join(folder, module)), { recursive: true });
    writeFileSync(join(folder, `${module}.d.ts`), text);
  };
  const own = new Set([entryOf('#client')]);
  const wanted = new Map();
  for (const module of own) {
    const text = readFileSync(join(built, `${module}.d.ts`), 'utf8').replace(IMPORT, (line, names, from) => {
      const here = posix.dirname(module);
      const target = from.startsWith('#') ? entryOf(from) : posix.join(here, from.replace(/\.js$/, ''));
      if (!from.endsWith('/contracts')) own.add(target);
      else wanted.set(target, new Set([...(wanted.get(target) ?? []), ...names.match(/\b[A-Z]\w*/g)]));
      return line.replace(`'${from}'`, `'./${posix.relative(here, target)}.js'`);
    });
    write(module, text);
  }

  const fileOf = (module) => join(built, `${module}.d.ts`);
  const options = { module: ts.ModuleKind.NodeNext, strict: true, types: [], lib: ['lib.es2023.d.ts'] };
  const program = ts.createProgram([...wanted.keys()].map(fileOf), options);
  for (const [module, names] of wanted)
    write(module, writtenOut(program.getTypeChecker(), program.getSourceFile(fileOf(module)), names));
}

function writtenOut(checker, source, names) {
  const { NoTruncation, InTypeAlias, MultilineObjectLiterals } = ts.NodeBuilderFlags;
  const printer = ts.createPrinter();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(source));
  const declarations = [];
  // A type may name another of the contracts, which then joins the set.
  for (const name of names) {
    const found = exported.find((symbol) => symbol.name === name);
    const symbol = found.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(found) : found;
    const written = symbol.declarations.find(ts.isInterfaceDeclaration)?.getText();
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const node = checker.typeToTypeNode(
      type,
      undefined,
      NoTruncation | InTypeAlias | MultilineObjectLiterals,
    );
    const text =
      written ?? `export type ${name} = ${printer.printNode(ts.EmitHint.Unspecified, node, source)};`;
    for (const word of text.match(/(?<!")\b[A-Z]\w*/g))
      if (exported.some((it) => it.name === word)) names.add(word);
    declarations.push(text);
  }
  return `${declarations.join('\n\n')}\n`;
}
