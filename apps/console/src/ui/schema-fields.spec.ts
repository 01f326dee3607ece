import { expect, it } from 'vitest';
import { fieldsOf, readForm } from './schema-fields.js';

const fields = fieldsOf({
  input_schema: {
    properties: {
      context: {
        properties: { style: { type: ['string', 'null'] }, vision: { type: 'string', format: 'artifact' } },
      },
      options: {
        properties: {
          seed: { type: 'integer' },
          rounds: { enum: [1, 2] },
          quiet: { type: 'boolean' },
          backends: { type: 'object' },
          models: { properties: { critic: { anyOf: [{ type: 'string' }, { type: 'array' }] } } },
        },
      },
    },
  },
});

it('gives each value the type that its schema asks for, and leaves out what is empty', () => {
  expect(fields.map(({ kind }) => kind)).toEqual([
    'text',
    'file',
    'number',
    'choice',
    'choice',
    'json',
    'text',
  ]);
  const values = {
    'context.style': '1970',
    'context.vision': ' ',
    'options.seed': '0',
    'options.models.critic': 'a/b',
    'options.rounds': '2',
    'options.quiet': 'false',
    'options.backends': '{"a": "b"}',
  };
  expect(readForm(fields, values)).toEqual({
    context: { style: '1970' },
    options: { seed: 0, rounds: 2, quiet: false, backends: { a: 'b' }, models: { critic: 'a/b' } },
  });
});

it('names the field that is not JSON', () => {
  expect(() => readForm(fields, { 'options.backends': 'a=b' })).toThrow('"backends" must be JSON');
});
