export { readOrder } from './orders/read-order.js';
export { isPlainYes, offerIn } from './replies/offers.js';
export { WHAT_TO_CHANGE, WHICH_VERSION } from './replies/questions.js';
export { readReply } from './replies/read-reply.js';
export type { DesignReply, DesignView } from './replies/reply.js';
export { hintsOf, type Contents } from './replies/hints.js';
