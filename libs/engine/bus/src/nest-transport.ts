import { Catch, type RpcExceptionFilter } from '@nestjs/common';
import { MessagePattern, Server, type CustomTransportStrategy } from '@nestjs/microservices';
import { isObservable, lastValueFrom, throwError, type Observable } from 'rxjs';
import type { Endpoint, Queue, Topic } from '#engine/contracts';
import type { Bus } from './bus.js';
import type { Subscription } from './wire.js';

type Contract = Endpoint<unknown, unknown> | Queue<unknown> | Topic<unknown>;

interface Binding {
  contract: Contract;
  concurrency: number;
}

/** What `@Ctx()` gives a handler. */
export interface Receipt {
  /** Above 1, a queued message has been handed out before. */
  deliveries: number;
}

/** Binds a controller's method to a subject. Its contract decides whether it replies, consumes or listens. */
export const Handle = (contract: Contract, concurrency = 64): MethodDecorator =>
  MessagePattern(contract.subject, { binding: { contract, concurrency } satisfies Binding });

/** Without it, Nest turns every error into "Internal server error", and its code is lost. */
@Catch()
export class KeepErrors implements RpcExceptionFilter<unknown> {
  catch(error: unknown): Observable<never> {
    return throwError(() => error);
  }
}

/** The `@nestjs/microservices` transport over the bus: JetStream and NATS, or the in-process wire. */
export class BusTransport extends Server implements CustomTransportStrategy {
  private readonly consumers: Subscription[] = [];
  private readonly others: Subscription[] = [];

  constructor(private readonly bus: Bus) {
    super();
  }

  listen(ready: () => void): void {
    for (const handler of this.getHandlers().values()) {
      const { contract, concurrency } = handler.extras?.binding as Binding;
      const run = async (message: unknown, deliveries = 1): Promise<unknown> => {
        const result: unknown = await handler(message, { deliveries } satisfies Receipt);
        // A handler that throws resolves to an Observable. Unless that is awaited, failed work is acknowledged.
        return isObservable(result) ? lastValueFrom(result, { defaultValue: undefined }) : result;
      };
      if (contract.kind === 'queue') this.consumers.push(this.bus.consume(contract, concurrency, run));
      else
        this.others.push(
          contract.kind === 'topic' ? this.bus.listen(contract, run) : this.bus.serve(contract, run),
        );
    }
    ready();
  }

  /** Finishes the work in hand and takes no more, while still answering the services that are doing the same. */
  async drainQueues(): Promise<void> {
    await Promise.all(this.consumers.splice(0).map((subscription) => subscription.drain()));
  }

  async close(): Promise<void> {
    await this.drainQueues();
    await Promise.all(this.others.splice(0).map((subscription) => subscription.drain()));
  }

  on(): never {
    throw new Error('The bus transport emits no events.');
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the signature is Nest's
  unwrap<T>(): T {
    return this.bus as T;
  }
}
