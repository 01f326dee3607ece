import { useMutation } from '@tanstack/react-query';
import { useId, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { client } from '../api/session.js';
import { humanise } from './format.js';
import { keyOf, type FormValues, type SchemaField } from './schema-fields.js';
import { Failure } from './states.js';

/** Counted by forms, which must not be sent while a file is on its way. */
export const UPLOADS = { mutationKey: ['upload'] };

interface Props {
  fields: SchemaField[];
  values: FormValues;
  onChange: Dispatch<SetStateAction<FormValues>>;
  /** What an empty field means, where it is not the default. */
  unset?: (field: SchemaField) => string;
}

export function SchemaForm({ fields, values, onChange, unset }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field-grid">
      {fields.map((field) => {
        const key = keyOf(field);
        // An object is sent whole, so once one of its fields is set, the others are empty.
        const isReplaced =
          field.parent !== undefined &&
          fields.some((other) => other.parent === field.parent && values[keyOf(other)]);
        const fallback = field.fallback === undefined ? '' : `Default: ${wordFor(field.fallback)}`;
        return (
          <div className="field" key={key}>
            <label htmlFor={id + key}>
              {humanise([field.parent ?? [], field.name].flat().join(': ')).replace(/ usd$/, ' (USD)')}
            </label>
            <Control
              id={id + key}
              field={field}
              value={values[key] ?? ''}
              unset={isReplaced ? fallback : (unset?.(field) ?? fallback)}
              onChange={(value) => onChange((before) => ({ ...before, [key]: value }))}
            />
            <small id={`${id}${key}-hint`}>{field.description}</small>
          </div>
        );
      })}
    </div>
  );
}

export function wordFor(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

interface ControlProps {
  id: string;
  field: SchemaField;
  value: string;
  unset: string;
  onChange: (value: string) => void;
}

function Control({ id, field, value, unset, onChange }: ControlProps): ReactNode {
  const upload = useMutation({
    ...UPLOADS,
    mutationFn: (file: File) => client.upload(file, file.name),
    onSuccess: (artifact) => onChange(artifact.id),
  });
  const named = { id, 'aria-describedby': `${id}-hint` };
  const bound = {
    ...named,
    value,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  switch (field.kind) {
    case 'choice':
      return (
        <select {...bound}>
          <option value="">{unset || 'Default'}</option>
          {field.choices.map((choice) => (
            <option key={JSON.stringify(choice)} value={JSON.stringify(choice)}>
              {wordFor(choice)}
            </option>
          ))}
        </select>
      );
    case 'file':
      return (
        <>
          <input
            {...named}
            type="file"
            onChange={({ target }) => {
              onChange('');
              if (target.files?.[0]) upload.mutate(target.files[0]);
            }}
          />
          {value && !upload.data && (
            <button type="button" className="chip chosen" onClick={() => onChange('')}>
              Remove the attached file
            </button>
          )}
          <Failure error={upload.error} />
        </>
      );
    case 'number':
      return <input {...bound} type="number" step="any" placeholder={unset} />;
    case 'json':
      return <input {...bound} className="mono" spellCheck={false} placeholder={unset || 'JSON'} />;
    case 'text':
      return <input {...bound} placeholder={unset} />;
  }
}
