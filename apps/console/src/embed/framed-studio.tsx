import { Frame } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { adoptToken, useNeedsToken } from '../api/session.js';
import { View } from '../shell/app.js';
import { usePlace } from '../shell/location.js';
import { Boundary } from '../ui/boundary.js';
import { Empty, Failure, Loading } from '../ui/states.js';
import { askForToken } from './shop.js';

const SECTIONS = ['studio', 'batches', 'history'];

/** `/embed`: the Studio alone, inside a shop's page and with its shopper's token. */
export function FramedStudio(): ReactNode {
  const place = usePlace();
  const needsToken = useNeedsToken();
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    if (!needsToken) return undefined;
    return askForToken((token) => void adoptToken(token).then(() => setError(undefined), setError));
  }, [needsToken]);

  if (parent === window) {
    return (
      <main>
        <Empty icon={<Frame />} title="This page belongs inside a shop’s own">
          <a href="/">Open the console</a>
        </Empty>
      </main>
    );
  }
  const shown = SECTIONS.includes(place.section) ? place : { ...place, section: 'studio', id: undefined };
  return (
    <main>
      <Failure error={error} onRetry={() => location.reload()} />
      {needsToken && !error && <Loading what="the studio" />}
      {needsToken || (
        <Boundary key={`${shown.section}/${shown.id ?? ''}`}>
          <View {...shown} />
        </Boundary>
      )}
    </main>
  );
}
