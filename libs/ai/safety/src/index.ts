export { safetyActions } from './actions.js';
export { safetyFile } from './policy/safety-config.js';
export { plainText } from './classifier/plain-text.js';
