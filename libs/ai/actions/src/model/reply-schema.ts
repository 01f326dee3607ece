import { createRequire } from 'node:module';
import type { ErrorObject, ValidateFunction } from 'ajv';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { fields, messageOf, type Fields } from '#engine/contracts';

const require = createRequire(import.meta.url);
const compiled = new LRUCache<string, ValidateFunction>({ max: 100 });

function compile({ $schema, ...schema }: Fields): ValidateFunction {
  const key = JSON.stringify(schema);
  const known = compiled.get(key);
  if (known) return known;
  // Loaded on first use, to spare every start. Each schema has its own instance, since one keeps all that it compiles.
  const { Ajv2020 } = require('ajv/dist/2020.js') as typeof import('ajv/dist/2020.js');
  const ajv = new Ajv2020({ allErrors: true, strictTypes: false, strictTuples: false, logger: false });
  (require('ajv-formats') as typeof import('ajv-formats')).default(ajv);
  const validate = ajv.compile(schema);
  compiled.set(key, validate);
  return validate;
}

/** A JSON Schema for a model's reply. An unknown keyword is refused, since it would check nothing. */
export const replySchema = fields.superRefine((schema, check) => {
  try {
    compile(schema);
    if (schema.type !== 'object')
      check.addIssue('Its "type" must be "object". Make a list or a single value one of its properties');
  } catch (error) {
    check.addIssue(`This is not a JSON Schema: ${messageOf(error).replace('strict mode: ', '')}`);
  }
});

/** Holds a reply to such a schema, in words from which a model can repair it. */
export function checkerOf(schema: Fields): z.ZodType<Fields> {
  const validate = compile(schema);
  return fields.superRefine((reply, check) => {
    if (validate(reply)) return;
    for (const error of validate.errors ?? [])
      check.addIssue({
        code: 'custom',
        path: error.instancePath.split('/').slice(1),
        message: wordsFor(error),
      });
  });
}

function wordsFor({ message = 'is not valid', params }: ErrorObject): string {
  const named: unknown = params.allowedValues ?? params.allowedValue ?? params.additionalProperty;
  return named === undefined ? message : `${message} (${JSON.stringify(named)})`;
}
