import type { Layer, Operation, Side } from '#design/contracts';
import type { JobView } from '#engine/contracts';

export type Box = Layer['box'];

const SMALLEST_IN = 0.1;

const subjectOf = (operation: Operation): string | undefined =>
  operation.op === 'set' || operation.op === 'configure'
    ? ['layer' in operation && operation.layer, ...Object.keys(operation)].join()
    : undefined;

/** A later change of the same thing replaces an earlier one, so that ten nudges make one version. */
export function withOperation(waiting: Operation[], next: Operation): Operation[] {
  const subject = subjectOf(next);
  return [...waiting.filter((it) => subject === undefined || subjectOf(it) !== subject), next];
}

/** The layers as the controls should show them, while these operations are on their way. */
export function layersAfter(layers: Layer[], operations: Operation[]): Layer[] {
  return operations.reduce((all, operation) => {
    if (operation.op === 'remove') return all.filter(({ id }) => id !== operation.layer);
    if (operation.op !== 'set') return all;
    const { op, layer: id, box, ...fields } = operation;
    return all.map((layer) =>
      layer.id === id ? ({ ...layer, ...fields, box: { ...layer.box, ...box } } as Layer) : layer,
    );
  }, layers);
}

/** The part of a print area that its preview shows. */
export function windowOf({ width_in: across, height_in: down, preview }: Side): Box {
  const scale = Math.min(across / preview.width, down / preview.height);
  const [width, height] = [preview.width * scale, preview.height * scale];
  return { x: (across - width) / 2, y: (down - height) / 2, width, height };
}

/** Its middle stays on the side, so that it cannot be lost over the edge. */
export function moved(box: Box, right: number, down: number, side: Side): Box {
  const within = (start: number, length: number, limit: number): number =>
    Math.min(Math.max(start, -length / 2), limit - length / 2);
  return {
    ...box,
    x: within(box.x + right, box.width, side.width_in),
    y: within(box.y + down, box.height, side.height_in),
  };
}

/** About its middle, and in proportion. */
export function scaled({ x, y, width, height }: Box, factor: number, side: Side): Box {
  const largest = Math.max(1, (1.5 * Math.max(side.width_in, side.height_in)) / Math.max(width, height));
  const by = Math.min(Math.max(factor, Math.min(1, SMALLEST_IN / Math.min(width, height))), largest);
  return {
    x: x + (width * (1 - by)) / 2,
    y: y + (height * (1 - by)) / 2,
    width: width * by,
    height: height * by,
  };
}

export function labelOf(layer: Layer): string {
  if (layer.kind === 'text') return `Words: ${layer.text}`;
  if (layer.kind === 'art') return `Drawing: ${layer.name.replaceAll('_', ' ')}`;
  return layer.kind === 'shape' ? `Shape: ${layer.shape}` : 'Picture';
}

const looksOf = ({ result }: JobView): string => JSON.stringify(result?.design);

/** What Undo goes back to: the nearest version behind this one that looks different. */
export function versionBefore(version: JobView, versions: JobView[]): JobView | undefined {
  const parent =
    versions.find(({ job_id: id }) => id === version.parent_job_id) ??
    versions[versions.indexOf(version) - 1];
  return parent && looksOf(parent) === looksOf(version) ? versionBefore(parent, versions) : parent;
}
