import type { ASTNode } from '@marcbachmann/cel-js';
import { nearest, suggest } from '../syntax/faults.js';
import { fieldsOf, itemOf, listOf, objectOf, UNKNOWN, type Shape } from './shape.js';

export type Scope = ReadonlyMap<string, Shape>;

/** Functions such as `list.map(it, …)`, whose first argument names each item in turn. */
const COMPREHENSIONS = ['map', 'filter', 'all', 'exists', 'exists_one'];

const isNode = (value: unknown): value is ASTNode =>
  typeof value === 'object' && value !== null && 'op' in value;
const sourceOf = ({ input, start, end }: ASTNode): string => input.slice(start, end);
const textOf = (node: ASTNode): string | undefined =>
  node.op === 'value' && typeof node.args === 'string' ? node.args : undefined;

/** The shape of an expression's value. Each read of a field that cannot be there is reported. */
export function infer(node: ASTNode, scope: Scope, report: (detail: string) => void): Shape {
  const inner = (child: ASTNode): Shape => infer(child, scope, report);
  const field = (owner: ASTNode, name: string): Shape => {
    const shape = inner(owner);
    const fields = fieldsOf(shape);
    if (!fields || fields.has(name)) return fields?.get(name) ?? UNKNOWN;
    const known = [...fields.keys()];
    if (!shape.isPartial || nearest(name, known, 2) !== undefined)
      report(`${sourceOf(owner)} has no "${name}". ${suggest(name, known)}`);
    return UNKNOWN;
  };

  switch (node.op) {
    case 'id':
      return scope.get(node.args) ?? UNKNOWN;
    case '.':
    case '.?':
      return field(...node.args);
    case '[]':
    case '[?]': {
      const [owner, key] = node.args;
      const name = textOf(key);
      inner(key);
      return name === undefined ? itemOf(inner(owner)) : field(owner, name);
    }
    case 'map': {
      const entries = node.args.map(([key, value]) => [textOf(key), inner(value), inner(key)] as const);
      const named = entries.flatMap(([name, shape]) => (name === undefined ? [] : [[name, shape] as const]));
      return named.length > 0 && named.length === entries.length
        ? objectOf(Object.fromEntries(named))
        : UNKNOWN;
    }
    case 'rcall': {
      const [name, owner, [variable, ...bodies]] = node.args;
      if (variable?.op !== 'id') break;
      if (name === 'bind' && bodies[0] && bodies[1])
        return infer(bodies[1], new Map(scope).set(variable.args, inner(bodies[0])), report);
      if (!COMPREHENSIONS.includes(name)) break;
      const list = inner(owner);
      const within = new Map(scope).set(variable.args, itemOf(list));
      const made = bodies.map((body) => infer(body, within, report)).at(-1) ?? UNKNOWN;
      return name === 'map' ? listOf(made) : name === 'filter' ? listOf(itemOf(list)) : UNKNOWN;
    }
    default:
  }
  for (const child of ([node.args] as unknown[]).flat(2).filter(isNode)) inner(child);
  return UNKNOWN;
}
