import { Fragment, type ReactNode } from 'react';
import { Fold } from '../ui/data.js';
import type { Schema } from './openapi.js';

/** Text whose backticks mark code. */
export const WithCode = ({ text = '' }: { text?: string | undefined }): ReactNode =>
  text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));

export function TypeName({ schema }: { schema: Schema }): ReactNode {
  const variants = schema.anyOf ?? schema.oneOf;
  const name = schema.$ref?.split('/').at(-1);
  if (name) return <a href={`#${name}`}>{name}</a>;
  if (variants) {
    return variants.map((variant, index) => (
      <Fragment key={index}>
        {index > 0 && ' | '}
        <TypeName schema={variant} />
      </Fragment>
    ));
  }
  if (schema.items) {
    return (
      <>
        list of <TypeName schema={schema.items} />
      </>
    );
  }
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  const range = schema.maximum === undefined ? '' : `, ${schema.minimum ?? '…'} to ${schema.maximum}`;
  return (
    values?.map((value) => JSON.stringify(value)).join(' | ') ??
    [schema.type ?? 'any'].flat().join(' | ') + range
  );
}

/** The objects that a schema may be, or be a list of. */
function objectsIn(schema: Schema): Schema[] {
  if (schema.properties) return [schema];
  return (schema.anyOf ?? schema.oneOf ?? (schema.items ? [schema.items] : [])).flatMap(objectsIn);
}

export function Property(props: { name: string; schema: Schema; note: string | undefined }): ReactNode {
  const { name, schema, note } = props;
  const line = (
    <>
      <code>{name}</code>
      <span className="type">
        <TypeName schema={schema} />
      </span>
      {note && <small>{note}</small>}
      {schema.default !== undefined && <small>default {JSON.stringify(schema.default)}</small>}
    </>
  );
  return (
    <li>
      <div className="row">{line}</div>
      {schema.description && (
        <small>
          <WithCode text={schema.description} />
        </small>
      )}
      {objectsIn(schema).length > 0 && (
        <Fold summary={`Fields of ${name}`}>
          <Properties schema={schema} />
        </Fold>
      )}
    </li>
  );
}

export function Properties({ schema }: { schema: Schema }): ReactNode {
  return objectsIn(schema).map(({ properties = {}, required = [] }, index) => (
    <ul key={index} className="properties">
      {Object.entries(properties).map(([name, property]) => (
        <Property
          key={name}
          name={name}
          schema={property}
          note={required.includes(name) ? undefined : 'optional'}
        />
      ))}
    </ul>
  ));
}
