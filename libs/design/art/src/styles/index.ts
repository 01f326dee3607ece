import type { Style } from '../draw/canvas.js';
import type { StyleId } from '#design/contracts';
import { flat } from './flat.js';
import { kawaii } from './kawaii.js';
import { minimalist } from './minimalist.js';
import { neon } from './neon.js';
import { pixel } from './pixel.js';
import { popArt } from './pop-art.js';
import { retro } from './retro.js';
import { watercolor } from './watercolor.js';

export const styles: Record<StyleId, Style> = {
  flat,
  minimalist,
  retro,
  watercolor,
  pixel,
  neon,
  kawaii,
  pop_art: popArt,
};
