import type { ReactNode } from 'react';
import { DOCUMENT_LIMITS, sideName, type DesignDocument, type OperationOf } from '#design/contracts';
import { useCatalog } from '../api/queries.js';
import { counted, humanise } from '../ui/format.js';
import { CLOTHS, Swatches } from './swatches.js';
import type { Editor } from './use-editor.js';

type Settings = Omit<OperationOf<'configure'>, 'op'>;

const settingsOf = ({ garment_color, inks, sides }: DesignDocument): Settings => ({
  garment_color,
  inks,
  background: sides[0]?.background,
  placement: sides.map(({ name }) => name),
});

/** What holds for the whole design: its cloth, its inks and its sides. */
export function PrintingFields({
  document,
  editor,
}: {
  document: DesignDocument;
  editor: Editor;
}): ReactNode {
  const offered =
    useCatalog().data?.products.find(({ value }) => value === document.product)?.placements ?? [];
  const configure = (settings: Settings): void => editor.edit({ op: 'configure', ...settings });
  const {
    garment_color: cloth,
    background,
    inks,
    placement,
  } = editor.pending.reduce<Settings>(
    (settings, operation) => (operation.op === 'configure' ? { ...settings, ...operation } : settings),
    settingsOf(document),
  );
  const sides = [placement ?? []].flat();
  const mixed = Array.isArray(inks) ? inks : [];
  return (
    <section className="card stack" aria-label="Printing">
      {document.process === 'dtg' || document.process === 'embroidery' ? (
        <Swatches
          label="Cloth"
          colours={CLOTHS}
          value={cloth ?? null}
          onPick={(hex) => configure({ garment_color: hex })}
        />
      ) : (
        <Swatches
          label="Background"
          colours={CLOTHS}
          value={background ?? null}
          onPick={(hex) => configure({ background: hex })}
        />
      )}
      <div className="field">
        <label htmlFor="inks">Inks</label>
        <select
          id="inks"
          value={typeof inks === 'number' ? inks : mixed.length}
          onChange={({ target }) => configure({ inks: Number(target.value) || null })}
        >
          {Array.from({ length: DOCUMENT_LIMITS.inks + 1 }, (_, count) => (
            <option key={count} value={count}>
              {count === 0 ? 'Full colour' : counted(count, 'ink')}
            </option>
          ))}
        </select>
        <div className="swatches">
          {mixed.map((ink, at) => (
            <input
              key={at}
              type="color"
              aria-label={`Colour of ink ${at + 1}`}
              value={ink}
              onChange={({ target }) => configure({ inks: mixed.with(at, target.value) })}
            />
          ))}
        </div>
      </div>
      {offered.length > 1 && (
        <div className="field" role="group" aria-label="Print on">
          <span>Print on</span>
          <div className="row chips">
            {sideName.options
              .filter((name) => offered.includes(name))
              .map((name) => {
                const isOn = sides.includes(name);
                return (
                  <button
                    key={name}
                    className="chip"
                    aria-pressed={isOn}
                    disabled={isOn && sides.length === 1}
                    onClick={() =>
                      configure({ placement: isOn ? sides.filter((it) => it !== name) : [...sides, name] })
                    }
                  >
                    {humanise(name)}
                  </button>
                );
              })}
          </div>
        </div>
      )}
    </section>
  );
}
