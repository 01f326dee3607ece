import {
  entryOf,
  placement as placementSchema,
  sidesOf,
  type Brief,
  type Catalog,
  type Placement,
  type Requirements,
} from '#design/contracts';
import { unique } from '../request/reading.js';

/** One side as itself, and several as a list. */
export function placementOf(sides: Placement[]): Requirements['placement'] {
  const all = unique(sides);
  return all.length > 1 ? all : (all[0] ?? null);
}

/** Reads "left chest", "front, back" or a list of sides. Undefined when one of them is no side. */
export function readPlacement(texts: string[]): Requirements['placement'] | undefined {
  const names = texts
    .flatMap((text) => text.toLowerCase().split(/[,+&/]|\band\b/))
    .map((name) => name.trim().replace(/[\s-]+/g, '_'))
    .filter(Boolean);
  const sides = placementSchema.array().safeParse(names).data;
  return sides && placementOf(sides);
}

/** Why the product cannot be printed where the requirements say, if it cannot. */
export function placementFault(requirements: Requirements, catalog: Catalog): string | undefined {
  const product = entryOf(catalog.products, requirements.product_type);
  const lacking = sidesOf(requirements).filter((side) => !product?.placements.includes(side));
  if (!product || lacking.length === 0) return undefined;
  const choices = product.placements.join(', ');
  return `The ${product.label.toLowerCase()} has no placement ${lacking.join(' or ')}. ${choices ? `It offers: ${choices}.` : 'It has one print area, and offers no placements.'}`;
}

/** Keeps the sides that the product offers, and says so when that loses any but the front. */
export function withOfferedPlacement(brief: Brief, catalog: Catalog): Brief {
  const { requirements, warnings } = brief;
  const detail = placementFault(requirements, catalog);
  if (detail === undefined) return brief;
  const offered = entryOf(catalog.products, requirements.product_type)?.placements ?? [];
  const sides = sidesOf(requirements);
  return {
    ...brief,
    requirements: { ...requirements, placement: placementOf(sides.filter((side) => offered.includes(side))) },
    warnings:
      requirements.placement === 'front'
        ? warnings
        : [...warnings, { code: 'placement_not_offered', detail }],
  };
}
