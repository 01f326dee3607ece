export * from './config/config.js';
export * from './config/load-config.js';
export * from './config/settings.js';
export * from './steps/action.js';
export * from './steps/local-context.js';
