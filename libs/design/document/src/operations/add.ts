import type {
  DesignDocument,
  Layer,
  LayerFields,
  OperationOf,
  Side,
  SideName,
  TextLayer,
} from '#design/contracts';
import { fitInside, type Extent } from '#design/geometry';
import { freeId, shapeOfArt, isCoarse } from '#design/layouts';
import { measureBlock } from '#design/text';
import { layersOf } from '../content.js';
import { placeAmong, usualSize } from '../room.js';
import { edited } from './edit-layer.js';
import { inBox } from './set.js';
import { sheetFor } from './sheets.js';
import { invalid, withSide, type Workbench } from './workbench.js';

const NEEDS = { text: 'text', art: 'name', picture: 'artifact', shape: 'shape' } as const;

export function addLayer(
  document: DesignDocument,
  operation: OperationOf<'add'>,
  bench: Workbench,
): DesignDocument {
  const { op, kind, side: name, id, position, ...fields } = operation;
  if (fields[NEEDS[kind]] === undefined)
    throw invalid(`A new layer of the kind ${kind} needs its "${NEEDS[kind]}".`);
  const taken = new Set(layersOf(document).map((layer) => layer.id));
  if (id !== undefined && taken.has(id))
    throw invalid(`The design already has a layer "${id}". Give another id, or none.`);

  const whole = withSideNamed(document, name, bench);
  const side = whole.sides.find((each) => each.name === name) ?? whole.sides[0];
  if (!side) return document;
  const { form, curve, ...others } = fields;
  const plain = edited(blank(kind, fields, side, position, document, bench), others, document, bench);
  const sized = edited(
    withUsualSize(plain, side, fields.scale ?? 1, document, bench),
    { ...(form && { form }), ...(curve !== undefined && { curve }) },
    document,
    bench,
  );
  const usualId = {
    text: 'text',
    art: 'art',
    picture: sized.kind === 'picture' && sized.cut_out ? 'logo' : 'picture',
    shape: fields.shape ?? 'shape',
  }[kind];
  const layer = { ...sized, id: freeId(id ?? usualId, taken) };

  const placed = placeAmong(
    side,
    layer,
    position ?? (kind === 'text' || kind === 'shape' ? 'below' : 'above'),
  );
  const last = placed.layers.at(-1) ?? layer;
  return withSide(
    whole,
    fields.box ? { ...side, layers: [...side.layers, inBox(last, fields.box, side)] } : placed,
  );
}

function withSideNamed(
  document: DesignDocument,
  name: SideName | undefined,
  { studio }: Workbench,
): DesignDocument {
  const [main] = document.sides;
  if (name === undefined || !main || document.sides.some((side) => side.name === name)) return document;
  const side = {
    ...sheetFor(name, document, studio),
    layout: 'stacked_words',
    background: main.background,
    layers: [],
  };
  return { ...document, sides: [...document.sides, side] };
}

/** A layer that goes with the design, for the operation's fields to be laid over. */
function blank(
  kind: Layer['kind'],
  fields: LayerFields,
  side: Side,
  position: string | undefined,
  document: DesignDocument,
  bench: Workbench,
): Layer {
  const base = { id: 'new', box: { x: 0, y: 0, width: 1, height: 1 }, color: document.palette.primary };
  const all = layersOf(document);
  switch (kind) {
    case 'text': {
      const texts = all.filter((layer): layer is TextLayer => layer.kind === 'text');
      const lesser = texts.findLast(
        ({ role }) => role === 'detail' || role === 'subline' || role === 'intro',
      );
      const plainFont =
        bench.studio.fonts.face(texts[0]?.font ?? 'oswald').entry.kind === 'calligraphy'
          ? 'cinzel'
          : 'oswald';
      const isFirst = !side.layers.some((layer) => layer.kind === 'text');
      const like = isFirst ? texts[0] : lesser;
      const lines = texts.map(({ line }) => line);
      return {
        ...base,
        kind,
        role: isFirst ? 'headline' : 'detail',
        text: '',
        line: position === 'above' ? Math.min(1, ...lines) - 1 : Math.max(-1, ...lines) + 1,
        font: like?.font ?? (isFirst ? 'alfa-slab-one' : plainFont),
        paint: 'primary',
        capitals: like?.capitals ?? false,
        tracking: like?.tracking ?? 0.08,
        outline: null,
        shadow: null,
        worn: false,
        letter_in: 1,
        form: 'straight',
      };
    }
    case 'art': {
      const isColored =
        document.inks === null && all.some((layer) => layer.kind === 'art' && layer.paint === null);
      const cast = bench.castOf(fields.name ?? '');
      const keepsColors =
        document.inks === null && cast.figures.length > 0 && (isColored || bench.studio.art.needsColor(cast));
      return { ...base, kind, name: '', figures: [], scenery: [], paint: keepsColors ? null : 'accent' };
    }
    case 'picture':
      return {
        ...base,
        kind,
        artifact: '',
        source: 'upload',
        crop: 'none',
        background: 'auto',
        pixels: { width: 1, height: 1 },
        cut_out: false,
        dpi: 0,
      };
    case 'shape':
      return { ...base, kind, shape: 'star', paints: ['accent'], added: true };
  }
}

const SHAPES: Partial<Record<string, Extent>> = {
  rule: { width: 60, height: 0.6 },
  divider: { width: 46, height: 3.5 },
  stars: { width: 34, height: 9 },
  dots: { width: 16, height: 3 },
  sprigs: { width: 46, height: 11 },
  sparkles: { width: 26, height: 13 },
  rectangle: { width: 60, height: 12 },
  ribbon: { width: 70, height: 14 },
};

function withUsualSize(
  layer: Layer,
  side: Side,
  scale: number,
  document: DesignDocument,
  { studio }: Workbench,
): Layer {
  const { width, height } = usualSize(side);
  const isAlone = side.layers.length === 0;
  const unit = (height / 100) * scale;
  if (layer.kind === 'text') {
    const least = studio.looks.processes[document.process].letter_in;
    const letter = Math.max(1.25 * least, unit * (isAlone ? 24 : layer.role === 'headline' ? 12 : 5.5));
    const set = measureBlock(
      layer,
      { width, height: Infinity, letter, maxLines: 8, reluctance: 1.25 },
      studio.fonts,
    );
    return { ...layer, box: { x: 0, y: 0, width, height: set.height }, letter_in: set.letter };
  }
  if (layer.kind === 'shape') {
    const size = SHAPES[layer.shape] ?? { width: 13, height: 12 };
    return { ...layer, box: { x: 0, y: 0, width: size.width * unit, height: size.height * unit } };
  }
  const hasPicture = side.layers.some(({ kind }) => kind === 'art' || kind === 'picture');
  const { wishes, palette } = document;
  const shape =
    layer.kind === 'picture'
      ? layer.crop === 'circle' || layer.crop === 'heart'
        ? layer.box
        : layer.pixels
      : shapeOfArt(layer, { studio, wishes, palette, isCoarse: isCoarse(document) });
  const room = {
    x: 0,
    y: 0,
    width: width * 0.8 * scale,
    height: unit * (isAlone ? 80 : hasPicture ? 22 : 34),
  };
  return { ...layer, box: fitInside(room, shape) };
}
