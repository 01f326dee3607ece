export { Bus } from './bus.js';
export { checkNats } from './check-nats.js';
export type { NatsAccess } from './nats-access.js';
export { BusTransport, Handle, KeepErrors, type Receipt } from './nest-transport.js';
export { openWire } from './open-wire.js';
export type { Subscription, Wire } from './wire.js';
