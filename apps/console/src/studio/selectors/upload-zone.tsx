import { useMutation } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { client } from '../../api/session.js';
import { Failure, Spinner } from '../../ui/states.js';
import type { SelectorProps } from './selectors.js';

const MAX_MEGABYTES = 25;

export function UploadZone({ onPick }: SelectorProps): ReactNode {
  const [isOver, setOver] = useState(false);
  const { data, error, isPending, mutate } = useMutation({
    async mutationFn(file: File) {
      if (file.size > MAX_MEGABYTES * 2 ** 20)
        throw new Error(`${file.name} is larger than ${MAX_MEGABYTES} MB. Choose a smaller picture.`);
      const artifact = await client.upload(file, file.name);
      if (!artifact.media_type.startsWith('image/')) throw new Error(`${file.name} is not a picture.`);
      return { ...artifact, name: file.name };
    },
  });
  const take = (files: FileList | null): void => {
    if (files?.[0]) mutate(files[0]);
  };
  return (
    <div className="stack">
      <label
        className="drop-zone"
        data-over={isOver}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          take(event.dataTransfer.files);
        }}
      >
        <input
          className="unseen"
          type="file"
          accept="image/*,.heic"
          onChange={({ target }) => take(target.files)}
        />
        {data && <img src={data.url} alt="Your upload" />}
        {!data && (isPending ? <Spinner /> : <ImageUp />)}
        <strong>{data?.name ?? 'Drop a picture here, or browse'}</strong>
        <small>
          {data ? 'Drop another to replace it' : `PNG, JPEG, WebP or HEIC, up to ${MAX_MEGABYTES} MB`}
        </small>
      </label>
      <Failure error={error} />
      {data && (
        <button type="button" className="button primary" onClick={() => onPick(data.id, data.name)}>
          Use this picture
        </button>
      )}
    </div>
  );
}
