import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { refreshJobs, useCatalog } from '../api/queries.js';
import { client } from '../api/session.js';
import { MessageBox } from '../conversation/message-box.js';
import { draftWasSent, useDraft } from '../shell/drafts.js';
import { conversationLink, goTo, isFramed, useTitle } from '../shell/location.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/states.js';
import { useAction } from '../ui/use-action.js';
import { Sample } from './sample.js';
import { SELECTORS, type SelectorEntry } from './selectors/selectors.js';
import './studio.css';

const EXAMPLES = [
  { style: 'retro', subject: 'fox', message: 'A retro t-shirt with a fox that says "Stay Wild"' },
  { style: 'watercolor', subject: 'whale', message: 'A watercolour poster of a whale' },
  { style: 'kawaii', subject: 'cat', message: 'A kawaii sticker of a cat wearing a hat' },
  { style: 'neon', subject: 'rocket', message: 'A neon rocket for a phone case' },
];

/** Answers given up front, by field. */
type Choices = Partial<Record<string, { value: string | string[]; label: string }>>;

export function NewDesign(): ReactNode {
  useTitle('Studio');
  const [text, setText] = useDraft('design', '');
  const [choices, setChoices] = useDraft<Choices>('choices', {});
  const [open, setOpen] = useState<SelectorEntry>();
  const catalog = useCatalog();
  const start = useAction(async (message: string) => {
    const context = Object.fromEntries(Object.entries(choices).map(([field, it]) => [field, it?.value]));
    const job = await client.generate({ message, context });
    if (message === text) draftWasSent('design', message, job.conversation_id);
    setChoices({});
    goTo(conversationLink(job));
    refreshJobs();
  });
  return (
    <div className="page welcome">
      <div className="headline">
        <h1>What shall we make?</h1>
        <p className="muted">
          Describe a design. Cairn asks what is missing, draws it, and makes the print file.
        </p>
      </div>
      <MessageBox
        autoFocus
        text={text}
        onChange={setText}
        placeholder="A bear in the mountains, for a hoodie…"
        isSending={start.isPending}
        onSend={() => start.run(text)}
      >
        <div className="row choices">
          {SELECTORS.map((entry) => {
            const choice = choices[entry.field];
            return choice ? (
              <button
                key={entry.id}
                type="button"
                className="chip chosen"
                title="Remove"
                onClick={() => setChoices({ ...choices, [entry.field]: undefined })}
              >
                <span className="unseen">Remove {entry.label}:</span>
                <span className="clipped">{choice.label}</span> <X />
              </button>
            ) : (
              <button key={entry.id} type="button" className="chip" onClick={() => setOpen(entry)}>
                <Plus /> {entry.label}
              </button>
            );
          })}
        </div>
      </MessageBox>
      <Failure error={start.error} />
      <Failure error={catalog.error} onRetry={catalog.refetch} />
      <section className="stack" aria-labelledby="examples">
        <h2 id="examples" className="eyebrow">
          Or try one of these
        </h2>
        <div className="tiles" data-kind="examples">
          {EXAMPLES.map(({ message, ...sample }) => (
            <button
              key={message}
              className="tile"
              disabled={start.isPending}
              onClick={() => start.run(message)}
            >
              <span className="tile-picture">
                <Sample {...sample} />
              </span>
              <span>{message}</span>
            </button>
          ))}
        </div>
      </section>
      {isFramed && <a href="#/history">Your earlier designs</a>}
      {open && (
        <Dialog wide title={open.label} onClose={() => setOpen(undefined)}>
          <open.Selector
            options={(open.list && catalog.data?.[open.list]) ?? []}
            onPick={(value, label) => {
              setChoices({ ...choices, [open.field]: { value, label } });
              setOpen(undefined);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
