import { useMutation } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_MEGABYTES, PICTURE_TYPES, uploadPicture } from '../../api/upload-picture.js';
import { Failure, Spinner } from '../../ui/states.js';
import { useDrop } from '../../ui/use-drop.js';
import type { SelectorProps } from './selectors.js';

export function UploadZone({ onPick }: SelectorProps): ReactNode {
  const { data, error, isPending, mutate } = useMutation({ mutationFn: uploadPicture });
  const drop = useDrop(mutate);
  return (
    <div className="stack">
      <label className="drop-zone" {...drop}>
        <input
          className="unseen"
          type="file"
          accept={PICTURE_TYPES}
          onChange={({ target }) => target.files?.[0] && mutate(target.files[0])}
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
