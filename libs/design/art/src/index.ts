export { badgeColors, type Badge, type BadgePlace } from './badge/badge.js';
export type { Casting } from './cast/cast.js';
export { emblemFor } from './cast/emblem.js';
export { paletteOf, quantize } from './color/quantize.js';
export * from './color/tones.js';
export type { Box } from './draw/geometry.js';
export type { Illustration } from './group/illustration.js';
export type { StencilArt } from './group/stencil.js';
export { ArtLibrary } from './library.js';
export { chooseBadgeLook, type BadgeWish } from './look/choose.js';
export { omissionsOf } from './look/omissions.js';
export {
  badgeLook,
  figure,
  scenery,
  STYLES,
  type BadgeLook,
  type Cast,
  type Figure,
  type Scenery,
  type StyleId,
} from './schema.js';
