import { useId, type CSSProperties, type ReactNode } from 'react';
import type { SideName } from '#design/contracts';
import type { ArtifactView } from '#engine/contracts';
import { PLAIN, PRODUCTS, type Area } from './products.js';
import './mockup.css';

export const DYES = ['white', 'sand', 'sage', 'navy', 'black'] as const;
export type Dye = (typeof DYES)[number];

interface Props {
  product: string | null;
  /** Without it, the print area is marked out. */
  design?: ArtifactView | undefined;
  label?: string;
  dye?: Dye;
  /** The colour that the design was made for, and that its preview shows behind it. It overrules the dye. */
  cloth?: string | null;
  side?: SideName | undefined;
  /** Lettering stands beside the subject on a wrap-around, so its middle would show half of each. */
  isLettered?: boolean;
}

/** A design on its product. A product that has no drawing here shows the design alone. */
export function Mockup({
  product,
  design,
  label,
  dye = 'white',
  cloth,
  side = 'front',
  isLettered,
}: Props): ReactNode {
  const clipId = useId();
  const shape = PRODUCTS.get(product ?? '') ?? PLAIN;
  const { body, seams, covers, wraps, front } = shape;
  const area = shape.smallAreas?.[side] ?? shape.area;
  // A design of another shape than its product is shown whole.
  const isCropped = wraps ?? (covers && hasShapeOf(area, design));
  const unrolled = wraps && design;
  return (
    <svg
      className="mockup"
      viewBox="0 0 400 400"
      data-dye={dye}
      data-side={side}
      style={cloth ? ({ '--dye': cloth } as CSSProperties) : undefined}
      role={label && 'img'}
      aria-label={label}
    >
      <g transform={unrolled && 'translate(48 -44) scale(0.8)'}>
        <g className="body">{body}</g>
        <clipPath id={clipId}>
          <rect {...area} />
        </clipPath>
        {design ? (
          <image
            {...area}
            href={design.url}
            clipPath={`url(#${clipId})`}
            preserveAspectRatio={
              isCropped ? `${wraps && isLettered ? 'xMin' : 'xMid'}YMid slice` : 'xMidYMid meet'
            }
          />
        ) : (
          <rect rx={6} {...area} className="print-area" />
        )}
        {seams}
        {front}
      </g>
      {unrolled && <image className="body" href={unrolled.url} x={0} y={242} width={400} height={156} />}
    </svg>
  );
}

function hasShapeOf(area: Area, { width = 1, height = 1 }: Partial<ArtifactView> = {}): boolean {
  return Math.abs(Math.log(width / height / (area.width / area.height))) < 0.08;
}
