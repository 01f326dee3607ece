import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Spinner } from '../ui/states.js';

export const MESSAGE_BOX_ID = 'message';

interface Props {
  text: string;
  onChange: (text: string) => void;
  placeholder: string;
  /** Absent while nothing can be sent. Typing goes on meanwhile. */
  onSend: (() => void) | undefined;
  isSending: boolean;
  autoFocus?: boolean;
  /** Stands in for the send button. */
  action?: ReactNode;
  children?: ReactNode;
}

export function MessageBox(props: Props): ReactNode {
  const { text, onChange, placeholder, onSend, isSending, autoFocus, action, children } = props;
  const canSend = onSend !== undefined && !isSending && text.trim() !== '';
  return (
    <form
      className="message-box"
      onSubmit={(event) => {
        event.preventDefault();
        if (canSend) onSend();
      }}
    >
      <textarea
        id={MESSAGE_BOX_ID}
        aria-label="Message"
        rows={1}
        dir="auto"
        autoFocus={autoFocus}
        placeholder={placeholder}
        value={text}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          // Enter also ends a word in an input method for Chinese or Japanese.
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      {children}
      {action ?? (
        <button className="button primary icon" aria-label="Send" disabled={!canSend}>
          {isSending ? <Spinner /> : <ArrowUp />}
        </button>
      )}
    </form>
  );
}
