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
  // Neon is drawn to glow in the dark.
  const dye = pickedDye ?? (style === 'neon' ? 'black' : 'white');
  return (
    <div className="showcase" aria-busy={activity !== undefined}>
      {!design && <span className="easel shimmer" />}
      {design &&
        (shape && !isAlone ? (
          <Mockup
            product={product}
            design={design.artifacts[0]}
            label={nameOf(design)}
            dye={dye}
            isLettered={design.generation.design.text_content.length > 0}
          />
        ) : (
          <img className="artwork" src={design.artifacts[0].url} alt={nameOf(design)} />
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
      {shape?.dyed && !isAlone && (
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
