export { effectsOf } from './effects.js';
export { briefOf, viewOf } from './views.js';
