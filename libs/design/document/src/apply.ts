import { DOCUMENT_LIMITS, type DesignDocument, type Operation } from '#design/contracts';
import { settled } from '#design/layouts';
import { checkLength, checkSigns } from '#design/text';
import { CairnError } from '#engine/contracts';
import { layersOf } from './content.js';
import { addLayer } from './operations/add.js';
import { configure } from './operations/configure.js';
import { setLayer } from './operations/set.js';
import { findLayer, invalid, withSide, type Workbench } from './operations/workbench.js';

/** The one way to change a design. Either every operation is carried out, or an error says which could not be. */
export function apply(
  document: DesignDocument,
  operations: readonly Operation[],
  bench: Workbench,
): DesignDocument {
  if (operations.filter(({ op }) => op === 'configure' || op === 'choose').length > DOCUMENT_LIMITS.layouts)
    throw invalid(
      `One request may configure or choose ${DOCUMENT_LIMITS.layouts} times. Put the settings in one operation.`,
    );
  const result = operations.reduce((before, operation, index) => {
    try {
      const after = settled(applyOne(before, operation, bench));
      checkSize(after);
      return after;
    } catch (error) {
      if (!(error instanceof CairnError) || operations.length === 1) throw error;
      throw new CairnError(error.code, `Operation ${index + 1} of ${operations.length}: ${error.message}`, {
        cause: error,
      });
    }
  }, document);

  const [main] = result.sides.filter(({ layers }) => layers.length > 0);
  if (!main) throw invalid('That would leave nothing to print. Add something first, or start a new design.');
  const texts = layersOf(result).filter((layer) => layer.kind === 'text');
  for (const { text, font } of texts) checkSigns([text], bench.studio.fonts, font);
  const { inks, wishes } = result;
  if (inks && inks.length > (wishes.ink_limit ?? Infinity))
    throw invalid(
      `That would take ${inks.length} inks, and the design is limited to ${wishes.ink_limit ?? 0}. Use an ink that it has (${(document.inks ?? []).join(', ')}), or change its inks.`,
    );
  return { ...result, layout: main.layout, sides: result.sides.filter(({ layers }) => layers.length > 0) };
}

function applyOne(document: DesignDocument, operation: Operation, bench: Workbench): DesignDocument {
  switch (operation.op) {
    case 'set':
      return setLayer(document, operation, bench);
    case 'add':
      return addLayer(document, operation, bench);
    case 'remove': {
      const { side, layer } = findLayer(document, operation.layer);
      return withSide(document, { ...side, layers: side.layers.filter((each) => each !== layer) });
    }
    case 'configure': {
      const { op, ...settings } = operation;
      return configure(document, settings, bench);
    }
    case 'choose': {
      const layout = bench.alternatives[operation.alternative];
      const choices = bench.alternatives.map((id, index) => `${index} (${id})`).join(', ') || 'none';
      if (layout === undefined)
        throw invalid(`There is no alternative ${operation.alternative}. The alternatives are: ${choices}.`);
      return configure(document, { layout }, bench);
    }
  }
}

function checkSize(document: DesignDocument): void {
  for (const { name, layers } of document.sides) {
    checkLength(layers.flatMap((layer) => (layer.kind === 'text' ? layer.text : [])));
    if (layers.length > DOCUMENT_LIMITS.layers)
      throw invalid(
        `The ${name} side would have ${layers.length} layers. The limit is ${DOCUMENT_LIMITS.layers}.`,
      );
  }
}
