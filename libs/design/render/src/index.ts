export { packGeometry, unpackGeometry, type DisplayList } from './display-list.js';
export { flawsOf, type Flaw } from './inspect.js';
export { resolve, type PreparedPictures } from './resolve/resolve.js';
export { previewPng, printPng, vectorSvg, type ReadPicture } from './write/files.js';
