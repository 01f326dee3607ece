import { useState, type ReactNode } from 'react';
import { humanise } from '../ui/format.js';
import { Spinner } from '../ui/states.js';
import { nameOf, type DesignResult } from './design-result.js';
import { DYES, Mockup, type Dye } from './mockups/mockup.js';
import { PRODUCTS } from './mockups/products.js';

interface Props {
  design?: DesignResult | undefined;
  /** The step that is under way. */
  activity: string | undefined;
  children?: ReactNode;
}

/** The picture, on its product or alone. */
export function Showcase({ design, activity, children }: Props): ReactNode {
  const [isAlone, setAlone] = useState(false);
  const [pickedDye, setDye] = useState<Dye>();
  const { product_type: product = null, style } = design?.generation.design ?? {};
  const shape = PRODUCTS.get(product ?? '');
  const [pickedSide, setSide] = useState<string>();
  const { document, cloth = null } = design?.generation ?? {};
  const sides = document?.sides ?? [];
  const at = Math.max(
    0,
    sides.findIndex(({ name }) => name === pickedSide),
  );
  const isBadge = !document || document.layout === 'illustrated_badge';
  // The previews come first among the artifacts, in the order of the sides.
  const preview = design?.artifacts[at];
  // Neon is drawn to glow in the dark.
  const dye = pickedDye ?? (style === 'neon' && shape?.dyed ? 'black' : 'white');
  return (
    <div className="showcase" aria-busy={activity !== undefined}>
      {!design && <span className="easel shimmer" />}
      {design &&
        (shape && !isAlone ? (
          <Mockup
            product={product}
            design={preview}
            side={sides[at]?.name}
            cloth={cloth}
            label={nameOf(design)}
            dye={dye}
            isLettered={isBadge && design.generation.design.text_content.length > 0}
          />
        ) : (
          <img className="artwork" src={preview?.url} alt={nameOf(design)} />
        ))}
      {shape && (
        <div className="segments" role="group" aria-label="View">
          <button aria-pressed={!isAlone} onClick={() => setAlone(false)}>
            Product
          </button>
          <button aria-pressed={isAlone} onClick={() => setAlone(true)}>
            Artwork
          </button>
        </div>
      )}
      {sides.length > 1 && (
        <div className="segments sides" role="group" aria-label="Side">
          {sides.map(({ name }, index) => (
            <button key={name} aria-pressed={index === at} onClick={() => setSide(name)}>
              {humanise(name)}
            </button>
          ))}
        </div>
      )}
      {shape?.dyed && !isAlone && cloth === null && (
        <div className="dyes" role="group" aria-label="Colour of the product, for this preview">
          {DYES.map((name) => (
            <button
              key={name}
              data-dye={name}
              aria-label={humanise(name)}
              title={humanise(name)}
              aria-pressed={name === dye}
              onClick={() => setDye(name)}
            />
          ))}
        </div>
      )}
      {children}
      {activity && (
        <p className="activity">
          <Spinner /> {activity}
        </p>
      )}
    </div>
  );
}
