export * from './inks/reduce-to-inks.js';
export * from './prepare-picture.js';
export * from './share-lost-on.js';
