import type { ReactNode } from 'react';
import { useMe } from '../api/queries.js';
import { isSignedIn } from '../api/session.js';

export function SignedIn(): ReactNode {
  const me = useMe();
  if (!me || !isSignedIn()) return null;
  return (
    <small className="signed-in clipped">
      Signed in as <strong>{me.user.replace(/^\w+:/, '')}</strong>
      {me.operator && ', operator'}
    </small>
  );
}
