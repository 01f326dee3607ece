import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { signIn } from '../api/session.js';
import { Failure } from '../ui/states.js';
import { useTitle } from './location.js';
import logo from './logo.svg';

export function SignIn(): ReactNode {
  useTitle('Sign in');
  const [key, setKey] = useState('');
  const attempt = useMutation({
    gcTime: 0,
    mutationFn: () => signIn(key.trim()),
  });
  return (
    <main className="sign-in">
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate();
        }}
      >
        <img src={logo} alt="" width={44} height={44} />
        <h1>Sign in to Cairn</h1>
        <p className="muted">
          Your key is swapped for a short-lived token, which stays in this tab. The key itself is not kept.
        </p>
        <label className="field">
          <span>API key</span>
          <input
            type="password"
            autoComplete="off"
            autoFocus
            required
            pattern="\s*[!-~]+\s*"
            title="A key has only plain letters, digits and punctuation."
            value={key}
            onChange={(event) => setKey(event.target.value)}
          />
        </label>
        <Failure error={attempt.error} />
        <button className="button primary" disabled={attempt.isPending}>
          Sign in
        </button>
      </form>
    </main>
  );
}
