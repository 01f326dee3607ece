export { settingOf, type Access } from './http/endpoint.js';
export { breakOf, failed, isFault, retryAfterMs, type Fault } from './http/failures.js';
export { open, readReply, withTransport, type Outgoing, type Transport } from './http/send.js';
export { slotsAt } from './http/slots.js';
export { IMAGE_PROVIDERS, imageAdapter } from './image/adapters.js';
export {
  cancelImageJob,
  drawImage,
  upscaleImage,
  type ImageCall,
  type ImageOutcome,
} from './image/draw-image.js';
export type { ImageAdapter, ImageRequest, UpscaleRequest } from './image/port.js';
export { checkReachable } from './reachable.js';
export { complete } from './language/complete.js';
export { estimateCompletionCost } from './language/cost.js';
export { extractJson, withoutReasoning, type Extraction } from './language/extract-json.js';
export { moderate, type Moderation, type ModerationRequest } from './language/moderate.js';
export {
  messagesOf,
  type Completion,
  type InlineImage,
  type Message,
  type Question,
} from './language/port.js';
export { LANGUAGE_PROVIDERS } from './language/port.js';
export { readPage, type Page } from './search/read-page.js';
export { searchIntent, searchResults, searchWeb } from './search/search-web.js';
export {
  completeByProgram,
  PROGRAM_PROVIDERS,
  programSettingOf,
  reservationFor,
} from './language/programs/complete-by-program.js';
