import type { ReactNode } from 'react';
import { curlFor, type Content, type Operation } from './openapi.js';
import { Properties, Property, TypeName, WithCode } from './schema-view.js';

const METHOD_TONES: Record<string, string> = { GET: 'busy', POST: 'good', DELETE: 'bad' };

export function OperationView({ operation }: { operation: Operation }): ReactNode {
  const { method, path, operationId, summary, description, parameters, requestBody, responses } = operation;
  return (
    <details className="operation" id={operationId}>
      <summary>
        <span className="badge mono" data-tone={METHOD_TONES[method]}>
          {method}
        </span>
        <strong className="mono">{path}</strong>
        <span className="muted">{summary}</span>
      </summary>
      <div className="stack">
        {description && (
          <p>
            <WithCode text={description} />
          </p>
        )}
        {'101' in responses || (
          <pre className="code" tabIndex={0}>
            {curlFor(operation, location.origin)}
          </pre>
        )}
        {parameters.length > 0 && (
          <>
            <h3>Parameters</h3>
            <ul className="properties">
              {parameters.map(({ name, schema, description: about, required, in: place }) => (
                <Property
                  key={name}
                  name={name}
                  schema={{ ...schema, description: about }}
                  note={required ? place : `${place}, optional`}
                />
              ))}
            </ul>
          </>
        )}
        {requestBody && (
          <>
            <h3>Body</h3>
            <ContentView content={requestBody.content} />
          </>
        )}
        <h3>Answers</h3>
        {Object.entries(responses).map(([status, { description: meaning, content = {} }]) => (
          <div key={status} className="answer">
            <strong className="mono">{status === 'default' ? 'Error' : status}</strong>
            <div>
              <WithCode text={meaning} />
              <ContentView content={content} />
            </div>
          </div>
        ))}
      </div>
    </details>
  );
}

function ContentView({ content }: { content: Content }): ReactNode {
  return Object.entries(content).map(([mediaType, { schema }]) => (
    <div key={mediaType}>
      <small>
        {mediaType} {schema?.$ref && <TypeName schema={schema} />}
      </small>
      {schema && <Properties schema={schema} />}
    </div>
  ));
}
