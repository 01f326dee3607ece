import type { ReactNode } from 'react';

interface Props {
  accept: string;
  onFile: (file: File) => void;
  children: ReactNode;
}

export function FileButton({ accept, onFile, children }: Props): ReactNode {
  return (
    <label className="button small file-button">
      <input
        className="unseen"
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Or a corrected file of the same name would not count as a change.
          target.value = '';
        }}
      />
      {children}
    </label>
  );
}
