import { isFields, type Fields, type PipelineView } from '#engine/contracts';

export type Group = 'context' | 'options';

/** One property of a pipeline's input schema, as a form shows it. */
export interface SchemaField {
  group: Group;
  /** The object that holds it, for a field inside another: `backends`. */
  parent: string | undefined;
  name: string;
  kind: 'text' | 'number' | 'choice' | 'file' | 'json';
  description: string | undefined;
  choices: unknown[];
  fallback: unknown;
}

/** What was typed or picked, by `keyOf`. An empty text leaves the field out. */
export type FormValues = Record<string, string>;

export const keyOf = ({ group, parent, name }: SchemaField): string =>
  [group, parent ?? [], name].flat().join('.');

const propertiesOf = (schema: unknown): Fields =>
  isFields(schema) && isFields(schema.properties) ? schema.properties : {};

export function fieldsOf({ input_schema: schema }: Pick<PipelineView, 'input_schema'>): SchemaField[] {
  return (['context', 'options'] as const).flatMap((group) =>
    Object.entries(propertiesOf(propertiesOf(schema)[group])).flatMap(([name, property]) => {
      const inner = Object.entries(propertiesOf(property));
      if (inner.length === 0) return [fieldOf(group, name, property)];
      const { description } = fieldOf(group, name, property);
      return inner.map(([key, it], index) => {
        const field = { ...fieldOf(group, key, it), parent: name };
        return index === 0 ? { ...field, description: field.description ?? description } : field;
      });
    }),
  );
}

function fieldOf(group: Group, name: string, property: unknown): SchemaField {
  const schema = isFields(property) ? property : {};
  const types = [schema, schema.anyOf].flat().flatMap((variant) => (isFields(variant) ? variant.type : []));
  const listed = Array.isArray(schema.enum) ? (schema.enum as unknown[]) : [];
  const choices = types.includes('boolean') ? [true, false] : listed.filter((choice) => choice !== null);
  const kindOf = (): SchemaField['kind'] => {
    if (schema.format === 'artifact') return 'file';
    if (choices.length > 0) return 'choice';
    if (types.includes('string')) return 'text';
    return types.includes('integer') || types.includes('number') ? 'number' : 'json';
  };
  const description = typeof schema.description === 'string' ? schema.description : undefined;
  return { group, parent: undefined, name, kind: kindOf(), description, choices, fallback: schema.default };
}

/** The `context` and `options` that a filled form stands for. */
export function readForm(fields: SchemaField[], values: FormValues): Record<Group, Fields> {
  const input: Record<Group, Fields> = { context: {}, options: {} };
  for (const field of fields) {
    const text = values[keyOf(field)]?.trim();
    if (!text) continue;
    const { group, parent, name } = field;
    const holder = parent === undefined ? input[group] : ((input[group][parent] ??= {}) as Fields);
    holder[name] = valueOf(field, text);
  }
  return input;
}

function valueOf({ kind, name }: SchemaField, text: string): unknown {
  if (kind === 'text' || kind === 'file') return text;
  if (kind === 'number') return Number(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`"${name}" must be JSON, such as {"name": "value"}.`, { cause: error });
  }
}
