export * from './booleans.js';
export * from './box.js';
export * from './figures.js';
export * from './path.js';
export * from './random.js';
