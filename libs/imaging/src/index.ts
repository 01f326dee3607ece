export * from './background-worker.js';
export * from './lettering/read-lettering.js';
export * from './pixels/edges.js';
export * from './pixels/palette.js';
export * from './pixels/picture-for-model.js';
export * from './pixels/raster.js';
export * from './pixels/transparency.js';
export * from './uploads/normalise-upload.js';
export { looksLikeImage } from './uploads/sniff.js';
