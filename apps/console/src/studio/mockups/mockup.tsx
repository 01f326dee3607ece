import { useId, type ReactNode } from 'react';
import type { ArtifactView } from '#contracts';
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
}

/** A design on its product. A product that has no drawing here shows the design alone. */
export function Mockup({ product, design, label, dye = 'white' }: Props): ReactNode {
  const clipId = useId();
  const { body, area, covers, front } = PRODUCTS.get(product ?? '') ?? PLAIN;
  // A wrap-around is cropped by nature. Elsewhere, a design of another shape is shown whole.
  const isCropped = covers && (product === 'mug' || hasShapeOf(area, design));
  const { rx, ...box } = area;
  return (
    <svg className="mockup" viewBox="0 0 400 400" data-dye={dye} role={label && 'img'} aria-label={label}>
      <g className="body">{body}</g>
      <clipPath id={clipId}>
        <rect {...area} />
      </clipPath>
      {design ? (
        <image
          {...box}
          href={design.url}
          clipPath={`url(#${clipId})`}
          preserveAspectRatio={isCropped ? 'xMidYMid slice' : 'xMidYMid meet'}
        />
      ) : (
        <rect {...box} rx={rx ?? 6} className="print-area" />
      )}
      {front}
    </svg>
  );
}

function hasShapeOf(area: Area, { width = 1, height = 1 }: Partial<ArtifactView> = {}): boolean {
  return Math.abs(Math.log(width / height / (area.width / area.height))) < 0.08;
}
