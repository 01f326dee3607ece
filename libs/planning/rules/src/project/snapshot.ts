/** A project as text: a list of its files, then the beginnings of some of them. */
export interface Snapshot {
  files: string[];
  /** False when the project has more files than are listed. */
  complete: boolean;
  excerpts: { path: string; text: string; cut: boolean }[];
}

const [COMPLETE, PARTIAL] = ['Files of the project (all):', 'Files of the project (not all):'];

export function formatSnapshot({ files, complete, excerpts }: Snapshot): string {
  const list = [complete ? COMPLETE : PARTIAL, ...files].join('\n');
  const shown = excerpts.map(
    ({ path, text, cut }) => `==> ${path}${cut ? ' (its beginning)' : ''} <==\n${text}`,
  );
  return [list, ...shown].join('\n\n');
}

export type FileList = Pick<Snapshot, 'files' | 'complete'>;

/** Null for a text that is not a snapshot, such as a description in someone's own words. */
export function fileListOf(snapshot: string): FileList | null {
  const [heading, ...files] = (snapshot.split('\n\n', 1)[0] ?? '').trimEnd().split('\n');
  return heading === COMPLETE || heading === PARTIAL ? { files, complete: heading === COMPLETE } : null;
}

/** The snapshot without its excerpts, for stages that need only the names. */
export function outlineOf(snapshot: string): string {
  const list = fileListOf(snapshot);
  return list ? formatSnapshot({ ...list, excerpts: [] }) : snapshot;
}

export function excerptsOf(snapshot: string): Snapshot['excerpts'] {
  const heads = [...snapshot.matchAll(/\n\n==> (.+?)( \(its beginning\))? <==\n/g)];
  return heads.map(({ 0: head, 1: path = '', 2: cut, index }, n) => ({
    path,
    text: snapshot.slice(index + head.length, heads[n + 1]?.index),
    cut: cut !== undefined,
  }));
}
