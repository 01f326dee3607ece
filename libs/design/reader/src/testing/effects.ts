import type { Operation } from '#design/contracts';
import type { DesignReply, DesignView } from '../replies/reply.js';

/** What a reply would do, in short and in order: `["line2 text=Summer 2028", "garment_color=black"]`. */
export function effectsOf(reply: DesignReply, view: DesignView): string[] {
  if (reply.kind === 'go_back') return [`go_back ${reply.version}`];
  if (reply.kind !== 'edit') return [reply.kind];
  const effects = reply.operations.flatMap((operation) => effectsOfOne(operation, view));
  const tops = reply.operations.flatMap((it) =>
    it.op === 'set' && it.box?.height ? { id: it.layer, y: it.box.y! } : [],
  );
  const order = tops.sort((a, b) => a.y - b.y).map(({ id }) => id);
  const layers = view.document.sides[0]!.layers.toSorted((a, b) => a.box.y - b.box.y);
  const scaled = reply.operations.find(
    (it) => it.op === 'set' && it.box?.height && it.layer === layers[0]!.id,
  );
  const size =
    scaled?.op === 'set' && scaled.box!.height! > layers[0]!.box.height ? 'all bigger' : 'all smaller';
  const placing = order.join() === layers.map(({ id }) => id).join() ? size : `order ${order.join(' ')}`;
  return [...effects, ...(order.length > 0 ? [placing] : []), ...(reply.wish ? ['wish'] : [])].sort();
}

function effectsOfOne(operation: Operation, { document }: DesignView): string[] {
  const listed = (fields: object) =>
    Object.entries(fields).map(([field, value]) => {
      if (field === 'scale') return value > 1 ? 'bigger' : 'smaller';
      if (field === 'text_size' || field === 'art_size') return `${field}${value > 0 ? '+' : '-'}`;
      return `${field}=${field === 'name' ? value.toLowerCase().replace(/^(?:an?|some|the) (?:small |little )?/, '') : String(value)}`;
    });
  switch (operation.op) {
    case 'set': {
      const { op, layer, box, ...fields } = operation;
      const old = document.sides[0]!.layers.find(({ id }) => id === layer)!.box;
      const [dx, dy] = box && !box.height ? [box.x! - old.x, box.y! - old.y] : [0, 0];
      const moves = [dx < 0 && 'left', dx > 0 && 'right', dy < 0 && 'up', dy > 0 && 'down'].filter(Boolean);
      return [...listed(fields), ...moves].map((effect) => `${layer} ${String(effect)}`);
    }
    case 'add': {
      const { op, kind, box, ...fields } = operation;
      return [`add ${listed(fields).sort().join(' ')}`];
    }
    case 'remove':
      return [`remove ${operation.layer}`];
    case 'choose':
      return [`choose ${operation.alternative}`];
    case 'configure': {
      const { op, ...settings } = operation;
      return listed(settings);
    }
  }
}
