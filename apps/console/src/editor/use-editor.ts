import { useEffect, useEffectEvent, useState } from 'react';
import type { Operation } from '#design/contracts';
import { client } from '../api/session.js';
import type { StageProps } from '../conversation/conversation-page.js';
import { takesMessages } from '../conversation/conversation.js';
import { versionBefore, withOperation } from './edits.js';

const PAUSE_MS = 500;

export interface Look {
  isAlone: boolean;
  /** Of the side in view. */
  label: string;
}

export interface Editor {
  look: [Look, (look: Look) => void];
  selectedId: string | undefined;
  select: (layerId: string | undefined) => void;
  edit: (operation: Operation) => void;
  /** Made by hand, and not yet part of the version on screen. */
  pending: Operation[];
  isPending: boolean;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

/** Hands never wait for the server: changes gather while one version is made, and go together into the next. */
export function useEditor({ job, mover, shown, versions, onShow }: StageProps): Editor {
  const look = useState<Look>({ isAlone: false, label: '' });
  const [selectedId, select] = useState<string>();
  const [waiting, setWaiting] = useState<Operation[]>([]);
  const [sent, setSent] = useState<{ from: string; operations: Operation[]; isAnswered?: true }>();
  const isIdle = takesMessages(job) && !mover.isMoving;
  if (isIdle && sent?.isAnswered) setSent(undefined);

  const send = useEffectEvent(() => {
    if (!shown) return;
    mover.move(() => {
      const sending = { from: shown.job_id, operations: waiting };
      setSent(sending);
      setWaiting((now) => now.filter((operation) => !waiting.includes(operation)));
      return client.operate(shown, waiting).finally(() => setSent({ ...sending, isAnswered: true }));
    });
  });
  useEffect(() => {
    if (!isIdle || waiting.length === 0) return undefined;
    const timer = setTimeout(send, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isIdle, waiting]);

  // Undo shows an earlier version, and the next change or confirmation then starts from that one.
  const before = shown && versionBefore(shown, versions);
  const after =
    shown &&
    versions.findLast((it) => it.parent_job_id === shown.job_id && versionBefore(it, versions) === shown);
  const showing = (version: typeof shown): Editor['undo'] =>
    isIdle && version ? () => onShow(version.job_id) : undefined;
  const pending = [...(sent && sent.from === shown?.job_id ? sent.operations : []), ...waiting];
  return {
    look,
    selectedId,
    select,
    edit: (operation) => setWaiting((earlier) => withOperation(earlier, operation)),
    pending,
    isPending: pending.length > 0,
    undo: waiting.length > 0 ? () => setWaiting(waiting.slice(0, -1)) : showing(before),
    redo: waiting.length > 0 ? undefined : showing(after),
  };
}
