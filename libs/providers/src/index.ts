export { settingOf, type Access } from './http/endpoint.js';
export { failed, isFault, type Fault } from './http/failures.js';
export { withProviderSlot } from './http/slots.js';
export { IMAGE_PROVIDERS, imageAdapter } from './image/adapters.js';
export { cancelImageJob, drawImage, type ImageCall, type ImageOutcome } from './image/draw-image.js';
export type { ImageAdapter, ImageRequest } from './image/port.js';
export { checkReachable } from './reachable.js';
