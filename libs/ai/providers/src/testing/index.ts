export {
  FakeImageProvider,
  IMAGE_FAKES,
  startFakeImageProvider,
  type ImageFakeName,
} from './fake-image-provider.js';
export { FakeModelServer, startFakeModelServer } from './fake-model-server.js';
export { FAKE_KEY, type RecordedRequest } from './fake-server.js';
export type { ImageReply, Order } from './wires/image-wire.js';
export type { ModelReply, ModelRequest } from './wires/model-wires.js';
