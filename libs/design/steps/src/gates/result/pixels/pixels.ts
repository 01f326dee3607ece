import { pixelLimits } from '../../gates-config.js';
import type { Inspector } from '../inspector.js';
import { background } from './background.js';
import { colors } from './colors.js';
import { shape, sharpness } from './quality.js';

/** What can be measured without knowing what the picture shows. */
export const pixels: Inspector = {
  name: 'pixels',
  inspect(specimen, { config }) {
    const limits = pixelLimits(config);
    return [sharpness, shape, colors, background].flatMap((measure) => measure(specimen, limits));
  },
};
