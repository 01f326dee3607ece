import { useState, type ReactNode } from 'react';
import { useMockup } from '../api/queries.js';
import { Canvas } from '../editor/canvas.js';
import type { Editor } from '../editor/use-editor.js';
import { humanise } from '../ui/format.js';
import { Spinner } from '../ui/states.js';
import { nameOf, viewsOf, type DesignResult } from './design-result.js';

interface Props {
  design?: DesignResult | undefined;
  /** The step that is under way. */
  activity: string | undefined;
  editor?: Editor | undefined;
  children?: ReactNode;
}

/** The design, on its product or alone. Alone, its layers can be picked up. */
export function Showcase({ design, activity, editor, children }: Props): ReactNode {
  return (
    <div className="showcase" aria-busy={activity !== undefined}>
      {design ? <Shown design={design} editor={editor} /> : <span className="easel shimmer" />}
      {children}
      {activity && (
        <p className="activity">
          <Spinner /> {activity}
        </p>
      )}
    </div>
  );
}

function Shown({ design, editor }: { design: DesignResult; editor: Editor | undefined }): ReactNode {
  const ownLook = useState({ isAlone: false, label: '' });
  const [look, setLook] = editor?.look ?? ownLook;
  const views = viewsOf(design);
  const view = views.find(({ label }) => label === look.label) ?? views[0];
  const hasProduct = design.generation.design.product_type !== null;
  const isOnProduct = hasProduct && !look.isAlone;
  const mockup = useMockup(design.jobId, { product: view.product, side: view.side?.name }, isOnProduct);
  const setAlone = (isAlone: boolean): void => setLook({ ...look, isAlone });
  const name = nameOf(design);
  return (
    <>
      <div className="row views">
        {hasProduct && (
          <div className="segments" role="group" aria-label="View">
            <button aria-pressed={isOnProduct} onClick={() => setAlone(false)}>
              Product
            </button>
            <button aria-pressed={!isOnProduct} onClick={() => setAlone(true)}>
              {editor ? 'Edit' : 'Artwork'}
            </button>
          </div>
        )}
        {views.length > 1 && (
          <div className="segments" role="group" aria-label="Side">
            {views.map(({ label }) => (
              <button
                key={label}
                aria-pressed={label === view.label}
                onClick={() => setLook({ ...look, label })}
              >
                {humanise(label)}
              </button>
            ))}
          </div>
        )}
      </div>
      <div className="exhibit">
        {isOnProduct && mockup.isPending ? (
          <span className="easel shimmer" />
        ) : isOnProduct && mockup.data ? (
          <img className="mockup" src={mockup.data} alt={name} onClick={() => setAlone(true)} />
        ) : editor && view.side && view.isMain ? (
          <Canvas side={view.side} picture={view.preview.url} name={name} editor={editor} />
        ) : (
          <img className="artwork" src={view.preview.url} alt={name} />
        )}
      </div>
    </>
  );
}
