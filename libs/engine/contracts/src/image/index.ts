export * from './catalog.js';
export * from './fit-size.js';
export * from './generation.js';
export * from './models.js';
export * from './plan.js';
export * from './requirements.js';
export * from './verdict.js';
