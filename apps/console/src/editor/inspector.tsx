import { AlignCenterVertical, Minus, Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { crop, type Layer, type LayerFields, type Side } from '#design/contracts';
import { useCatalog } from '../api/queries.js';
import { humanise } from '../ui/format.js';
import { labelOf, scaled } from './edits.js';
import { PAINTS, Swatches, type Colours } from './swatches.js';
import type { Editor } from './use-editor.js';
import { retyping, WordsField } from './words-field.js';

const GROWTH = 1.1;

export function focusInspector(): void {
  document.querySelector<HTMLElement>('#inspector .field :is(input, select, button)')?.focus();
}

interface Props {
  layer: Layer;
  side: Side;
  inks: string[] | null;
  editor: Editor;
}

/** All that can be changed about the selected layer. */
export function Inspector({ layer, side, inks, editor }: Props): ReactNode {
  const { id, box } = layer;
  const set = (fields: LayerFields): void => editor.edit({ op: 'set', layer: id, ...fields });
  const colours: Colours = inks?.map((ink, at) => [`Ink ${at + 1}`, ink]) ?? PAINTS;
  const tool = (label: string, icon: ReactNode, onClick: () => void): ReactNode => (
    <button className="button icon" data-repeats aria-label={label} title={label} onClick={onClick}>
      {icon}
    </button>
  );
  return (
    <section id="inspector" className="card stack" aria-label="Selected layer">
      <div className="titled">
        <h2 className="label clipped">{labelOf(layer)}</h2>
        <button
          className="button quiet small icon"
          aria-label="Done"
          title="Done"
          onClick={() => editor.select(undefined)}
        >
          <X />
        </button>
      </div>
      {layer.kind === 'text' && (
        <>
          <WordsField
            label="Words"
            words={layer.text}
            onChange={(text) => editor.edit(retyping(layer, text))}
          />
          <FontField font={layer.font} onPick={(font) => set({ font })} />
        </>
      )}
      {layer.kind === 'picture' ? (
        <label className="field">
          <span>Crop</span>
          <select value={layer.crop} onChange={({ target }) => set({ crop: crop.parse(target.value) })}>
            {crop.options.map((shape) => (
              <option key={shape} value={shape}>
                {humanise(shape)}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <Swatches
          label="Colour"
          colours={colours}
          value={layer.color}
          isFree={inks === null}
          onPick={(color) => set({ color })}
        />
      )}
      <div className="row">
        {tool('Smaller', <Minus />, () => set({ box: scaled(box, 1 / GROWTH, side) }))}
        {tool('Larger', <Plus />, () => set({ box: scaled(box, GROWTH, side) }))}
        {tool('Centre', <AlignCenterVertical />, () =>
          set({ box: { ...box, x: (side.width_in - box.width) / 2 } }),
        )}
        {tool('Remove', <Trash2 />, () => editor.edit({ op: 'remove', layer: id }))}
      </div>
      <small>
        {box.width.toFixed(1)} × {box.height.toFixed(1)} inches. Drag it to move it, and its corner to resize
        it.
        <span className="roomy"> The arrow keys, + and − do the same.</span>
      </small>
    </section>
  );
}

function FontField({ font, onPick }: { font: string; onPick: (font: string) => void }): ReactNode {
  const fonts = useCatalog().data?.fonts ?? [];
  return (
    <label className="field">
      <span>Font</span>
      <select value={font} onChange={({ target }) => onPick(target.value)}>
        {fonts.some(({ value }) => value === font) || <option value={font}>{humanise(font)}</option>}
        {[...Map.groupBy(fonts, ({ description = 'other' }) => description)].map(([kind, ofKind]) => (
          <optgroup key={kind} label={humanise(kind)}>
            {ofKind.map(({ value, label }) => (
              <option key={value} value={value}>
                {humanise(label)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
