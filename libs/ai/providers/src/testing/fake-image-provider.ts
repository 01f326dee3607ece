import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { settingOf } from '../http/endpoint.js';
import { MAX_REPLY_BYTES } from '../http/send.js';
import { FAKE_KEY, FakeServer, type Answer, type RecordedRequest } from './fake-server.js';
import { blankPicture, enlargedPicture, fakeDrawing, fakePicture } from './picture.js';
import { comfyUiWire } from './wires/comfyui.js';
import { falWire } from './wires/fal.js';
import {
  isRejection,
  type FakeJob,
  type ImageReply,
  type ImageWire,
  type Order,
  type Studio,
} from './wires/image-wire.js';
import { openAiWire } from './wires/openai.js';
import { replicateWire } from './wires/replicate.js';
import { runwareWire } from './wires/runware.js';

const FAKES = {
  openai: { wire: openAiWire, model: 'gpt-image-2.6-flare' },
  compatible: { wire: openAiWire, model: 'painter' },
  replicate: { wire: replicateWire, model: 'test/painter' },
  runware: { wire: runwareWire, model: 'test:1@1' },
  fal: { wire: falWire, model: 'test/painter/v1' },
  comfyui: { wire: comfyUiWire, model: 'painter.safetensors' },
};
export type ImageFakeName = keyof typeof FAKES;
export const IMAGE_FAKES = Object.keys(FAKES) as ImageFakeName[];

export const startFakeImageProvider = (name: ImageFakeName) => new FakeImageProvider(name).start();

/** A stand-in for a paid provider. Its replies are made up from the makers' documents, not recorded. */
export class FakeImageProvider extends FakeServer implements Studio {
  /** Every request for a picture, charged or not. */
  readonly orders: Order[] = [];
  readonly jobs: FakeJob[] = [];
  /** The reply to orders that `script` does not cover. */
  reply: ImageReply | ((order: Order) => ImageReply) = 'picture';
  retryAfterSeconds = 1;
  /** How many of the next looks at a job fail with a 503. */
  failingLooks = 0;
  private readonly scripted: ImageReply[] = [];
  /** The finished pictures whose links still work. */
  readonly linked = new Set<string>();
  private readonly wire: ImageWire;

  constructor(readonly name: ImageFakeName) {
    super();
    this.wire = FAKES[name].wire(this, this.http);
  }

  /** One for each order that was accepted, whether or not anyone collected it. */
  get charges() {
    return this.jobs.filter(({ reply }) => !isRejection(reply)).length;
  }

  get cancels() {
    return this.jobs.filter(({ state }) => state === 'cancelled').length;
  }

  get modelId() {
    return `${this.name}/${FAKES[this.name].model}`;
  }

  get access() {
    return { baseUrl: this.origin + this.wire.basePath, apiKey: FAKE_KEY };
  }

  /** The settings that make Cairn draw with this fake, no larger than the preview, since more pixels only take time. */
  get env(): Record<string, string> {
    return {
      CAIRN_IMAGE_MODEL: this.modelId,
      CAIRN_PICTURE_DPI: '1',
      [settingOf(this.name, 'BASE_URL')]: this.access.baseUrl,
      [settingOf(this.name, 'API_KEY')]: FAKE_KEY,
    };
  }

  /** The replies to the next orders, one each. */
  script(...replies: ImageReply[]) {
    this.scripted.push(...replies);
  }

  async waitForCharges(count: number, timeoutMs = 60_000) {
    const deadline = Date.now() + timeoutMs;
    while (this.charges < count) {
      if (Date.now() > deadline) throw new Error(`${this.name} has ${this.charges} charges, not ${count}.`);
      await sleep(5);
    }
  }

  override stop() {
    this.wire.close?.();
    return super.stop();
  }

  take(order: Order) {
    this.orders.push(order);
    return this.scripted.shift() ?? (typeof this.reply === 'function' ? this.reply(order) : this.reply);
  }

  begin(order: Order, reply: ImageReply, id: string = randomUUID()) {
    const variant = this.jobs.length;
    const finished = this.released().then(async () => {
      job.file = await fileFor(order, reply, variant);
      if (job.state === 'working') job.state = 'finished';
      this.linked.add(id);
    });
    const job: FakeJob = { id, order, reply, state: 'working', finished };
    this.jobs.push(job);
    return job;
  }

  cancel(id: string) {
    for (const job of this.jobs) if (job.id === id && job.state === 'working') job.state = 'cancelled';
  }

  download(id: string): Answer {
    const job = this.jobs.find((candidate) => candidate.id === id);
    const isLive = job?.reply !== 'expired_link' && this.linked.has(id);
    return isLive ? { body: job?.file } : { status: 404 };
  }

  protected answer(request: RecordedRequest) {
    if (request.path.startsWith('/files/')) return this.download(request.path.slice('/files/'.length));
    if (
      this.wire.unauthorized &&
      request.headers.authorization !== `${this.wire.keyScheme ?? 'Bearer'} ${FAKE_KEY}`
    )
      return this.wire.unauthorized;
    if (this.failingLooks > 0 && this.wire.isLook(request)) {
      this.failingLooks -= 1;
      return { status: 503, body: { errors: [{ code: 'serviceUnavailable' }] } };
    }
    return this.wire.answer(request);
  }
}

function fileFor(order: Order, reply: ImageReply, variant: number) {
  if (reply === 'not_a_picture') return Buffer.from('<html>Not a picture</html>');
  if (reply === 'too_large') return Buffer.alloc(MAX_REPLY_BYTES + 1);
  if (reply === 'blank') return blankPicture(order.size);
  if (reply === 'vector') return Buffer.from(fakeDrawing(order.size, { ...order, variant }));
  if (order.factor && reply === 'picture') return enlargedPicture(order.reference!, order.size);
  const size = reply === 'square' ? { width: 1024, height: 1024 } : order.size;
  return fakePicture(size, { ...order, variant, shaded: reply === 'photo' });
}
