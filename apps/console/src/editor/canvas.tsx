import {
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import type { Layer, Side } from '#design/contracts';
import { labelOf, layersAfter, moved, scaled, windowOf, type Box } from './edits.js';
import { focusInspector } from './inspector.js';
import type { Editor } from './use-editor.js';

/** Less than this is a click by an unsteady hand. */
const DRAG_PX = 4;
/** A layer this near the middle of the side snaps to it. */
const SNAP_PX = 6;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SIZES: Partial<Record<string, number>> = { '+': 1.05, '=': 1.05, '-': 1 / 1.05 };

const percent = (share: number): string => `${100 * share}%`;

const placed = (box: Box, within: Box): CSSProperties => ({
  left: percent((box.x - within.x) / within.width),
  top: percent((box.y - within.y) / within.height),
  width: percent(box.width / within.width),
  height: percent(box.height / within.height),
});

/** Where a box's handle goes: its bottom right, or as near to that as is in view. */
function cornerOf(box: Box, view: Box): CSSProperties {
  const x = Math.min(box.x + box.width, view.x + view.width);
  const y = Math.min(box.y + box.height, view.y + view.height);
  const { left, top } = placed({ ...box, x, y }, view);
  return { left, top };
}

interface Props {
  side: Side;
  picture: string;
  name: string;
  editor: Editor;
}

/** A side's preview, with a handle on each layer. */
export function Canvas({ side, picture, name, editor }: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const grip = useRef<{ layer: Layer; x: number; y: number; resizes: boolean }>(undefined);
  const [dragged, setDragged] = useState<{ id: string; box: Box }>();
  const view = windowOf(side);
  const layers = layersAfter(side.layers, editor.pending);
  const boxOf = (layer: Layer): Box => (dragged?.id === layer.id ? dragged.box : layer.box);
  // The smaller layer is the one that is meant where two overlap.
  const bySize = layers.toSorted((a, b) => b.box.width * b.box.height - a.box.width * a.box.height);
  const selected = layers.find(({ id }) => id === editor.selectedId);
  const place = (layer: string, box: Box): void => editor.edit({ op: 'set', layer, box });

  function grab(event: PointerEvent, layer: Layer, resizes: boolean): void {
    // A finger on a layer that is not selected scrolls the page.
    if (event.button !== 0 || (event.pointerType === 'touch' && layer !== selected)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { layer, x: event.clientX, y: event.clientY, resizes };
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (!grip.current || !element.current) return;
    const { layer, x, y, resizes } = grip.current;
    if (!dragged && Math.hypot(clientX - x, clientY - y) < DRAG_PX) return;
    const { id, box } = layer;
    const inchesPerPixel = view.width / element.current.clientWidth;
    const [right, down] = [(clientX - x) * inchesPerPixel, (clientY - y) * inchesPerPixel];
    const toMiddle = (side.width_in - box.width) / 2 - box.x;
    const across = Math.abs(right - toMiddle) < SNAP_PX * inchesPerPixel ? toMiddle : right;
    const growth = (2 * (right * box.width + down * box.height)) / (box.width ** 2 + box.height ** 2);
    setDragged({ id, box: resizes ? scaled(box, 1 + growth, side) : moved(box, across, down, side) });
  }

  function letGo({ type }: PointerEvent): void {
    if (dragged && type === 'pointerup') place(dragged.id, dragged.box);
    grip.current = undefined;
    setDragged(undefined);
  }

  function press(event: KeyboardEvent, { id, box }: Layer): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, size] = [ARROWS[event.key], SIZES[event.key]];
    const step = side.width_in / (event.shiftKey ? 20 : 100);
    if (arrow) place(id, moved(box, arrow[0] * step, arrow[1] * step, side));
    else if (size) place(id, scaled(box, size, side));
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      editor.edit({ op: 'remove', layer: id });
      element.current?.focus();
    } else if (event.key === 'Enter') focusInspector();
    else if (event.key === 'Escape') editor.select(undefined);
    else return;
    event.preventDefault();
  }

  const { width, height } = side.preview;
  return (
    <div
      ref={element}
      className="canvas"
      role="group"
      aria-label="Layers"
      tabIndex={-1}
      style={{ aspectRatio: width / height, width: `min(100cqw, ${(100 * width) / height}cqh)` }}
      onPointerMove={drag}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      <img
        className="artwork"
        src={picture}
        alt={name}
        draggable={false}
        onClick={() => editor.select(undefined)}
      />
      {layers.map((layer) => {
        const drawn = side.layers.find(({ id }) => id === layer.id)?.box ?? layer.box;
        const box = boxOf(layer);
        return (
          <button
            key={layer.id}
            className="layer"
            aria-label={labelOf(layer)}
            aria-pressed={layer === selected}
            style={{ ...placed(box, view), zIndex: bySize.indexOf(layer) + 1 }}
            onFocus={() => editor.select(layer.id)}
            onClick={() => editor.select(layer.id)}
            onDoubleClick={focusInspector}
            onPointerDown={(event) => grab(event, layer, false)}
            onKeyDown={(event) => press(event, layer)}
          >
            {/* Its part of the old picture stands in until the new one is drawn. */}
            {(box.x !== drawn.x || box.y !== drawn.y) && (
              <img src={picture} alt="" draggable={false} style={placed(view, drawn)} />
            )}
          </button>
        );
      })}
      {selected && (
        <span
          className="corner"
          style={cornerOf(boxOf(selected), view)}
          onPointerDown={(event) => grab(event, selected, true)}
        />
      )}
    </div>
  );
}
