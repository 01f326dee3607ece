import { ImageUp, Sheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePipelines } from '../api/queries.js';
import { PICTURE_TYPES, uploadPicture } from '../api/upload-picture.js';
import { isSheet, MatchDialog, SHEET_TYPES } from '../batch/match-dialog.js';
import type { StageProps } from '../conversation/conversation-page.js';
import { takesMessages } from '../conversation/conversation.js';
import { Versions } from '../conversation/versions.js';
import { Alternatives } from '../studio/alternatives.js';
import { nameOf, viewsOf, type DesignResult } from '../studio/design-result.js';
import { ProofButton } from '../studio/proof-button.js';
import { Showcase } from '../studio/showcase.js';
import { FileButton } from '../ui/file-button.js';
import { humanise } from '../ui/format.js';
import { Failure } from '../ui/states.js';
import { useAction } from '../ui/use-action.js';
import { useDrop } from '../ui/use-drop.js';
import { layersAfter } from './edits.js';
import { Inspector } from './inspector.js';
import { PrintingFields } from './printing-fields.js';
import { UndoButtons } from './undo-buttons.js';
import type { Editor } from './use-editor.js';
import { retyping, WordsField } from './words-field.js';
import './editor.css';

interface Props extends StageProps {
  design: DesignResult;
  editor: Editor;
  activity: string | undefined;
}

/** The design, and beside it everything that changes it. */
export function Workbench({
  design,
  editor,
  activity,
  job,
  mover,
  versions,
  shown,
  onShow,
}: Props): ReactNode {
  const { document } = design.generation;
  const views = viewsOf(design);
  const view = views.find(({ label }) => label === editor.look[0].label) ?? views[0];
  const side = view.isMain ? view.side : undefined;
  const selected =
    side && layersAfter(side.layers, editor.pending).find(({ id }) => id === editor.selectedId);
  const lines = document?.sides.flatMap(({ name, layers }, _, all) =>
    layersAfter(layers, editor.pending)
      .filter((layer) => layer.kind === 'text')
      .sort((a, b) => a.line - b.line || (a.part ?? 0) - (b.part ?? 0))
      .map((layer) => {
        const role = layer.part ? `${layer.role}, continued` : layer.role;
        return { layer, label: humanise(all.length > 1 ? `${name}: ${role}` : role) };
      }),
  );

  const [sheet, setSheet] = useState<File>();
  const takesSheets = usePipelines().data?.some(({ name }) => name === 'batch');
  const addPicture = useAction(async (file: File) => {
    const { id: artifact } = await uploadPicture(file);
    editor.edit(
      selected?.kind === 'picture'
        ? { op: 'set', layer: selected.id, artifact }
        : { op: 'add', kind: 'picture', side: side?.name, artifact },
    );
  });
  const drop = useDrop((file) =>
    takesSheets !== false && isSheet(file) ? setSheet(file) : addPicture.run(file),
  );

  return (
    <div className="workbench" {...drop}>
      <div className="stack easel-side">
        <Showcase design={design} activity={activity} editor={editor}>
          <UndoButtons editor={editor} />
        </Showcase>
        <div className="row tools">
          <FileButton accept={PICTURE_TYPES} onFile={addPicture.run}>
            <ImageUp /> {selected?.kind === 'picture' ? 'Replace picture' : 'Add a logo'}
          </FileButton>
          {takesSheets && (
            <FileButton accept={SHEET_TYPES} onFile={setSheet}>
              <Sheet /> Fill from a sheet
            </FileButton>
          )}
          <ProofButton design={design} />
        </div>
        <Failure error={addPicture.error} />
        <Versions versions={versions} shown={shown} onShow={onShow} />
      </div>
      <div className="stack controls">
        {side && selected ? (
          <Inspector
            key={selected.id}
            layer={selected}
            side={side}
            inks={document?.inks ?? null}
            editor={editor}
          />
        ) : (
          <section className="card stack" aria-label="Words to be printed">
            <h2 className="label">Words to be printed</h2>
            {lines?.map(({ layer, label }) => (
              <WordsField
                key={layer.id}
                label={label}
                words={layer.text}
                onChange={(text) => editor.edit(retyping(layer, text))}
              />
            ))}
            <WordsField
              label="Add a line"
              words=""
              onChange={(text) => editor.edit({ op: 'add', kind: 'text', side: side?.name, text })}
            />
          </section>
        )}
        <Alternatives
          alternatives={design.alternatives}
          disabled={mover.isMoving || editor.isPending || !takesMessages(job)}
          onChoose={(alternative) => editor.edit({ op: 'choose', alternative })}
        />
        {document && <PrintingFields document={document} editor={editor} />}
      </div>
      {sheet && (
        <MatchDialog
          file={sheet}
          designId={design.jobId}
          designName={nameOf(design)}
          onClose={() => setSheet(undefined)}
        />
      )}
    </div>
  );
}
