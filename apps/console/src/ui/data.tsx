import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ArtifactView } from '#engine/contracts';
import { useFileSize } from '../api/queries.js';
import { formatBytes, humanise } from './format.js';

export function Json({ value }: { value: unknown }): ReactNode {
  return (
    <pre className="code" tabIndex={0}>
      {JSON.stringify(value, null, 2)}
    </pre>
  );
}

/** A disclosure whose content is rendered only while it is open, so that hundreds of them cost little. */
export function Fold(props: { summary: ReactNode; className?: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={props.className} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.children}
    </details>
  );
}

/** Named values. One that is null is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          value !== null && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Files({ artifacts }: { artifacts: ArtifactView[] }): ReactNode {
  return (
    <ul className="files">
      {artifacts.map((artifact) => (
        <FileLink key={`${artifact.id} ${artifact.name}`} {...artifact} />
      ))}
    </ul>
  );
}

function FileLink({ id, name, download_name, role, url, width, height }: ArtifactView): ReactNode {
  const bytes = useFileSize(id);
  const facts = [
    width && height ? `${width} × ${height} px` : humanise(role),
    bytes !== undefined && formatBytes(bytes),
  ];
  return (
    <li>
      <a href={url} download={download_name ?? name}>
        <Download />
        <span className="clipped">{name}</span>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </a>
    </li>
  );
}
