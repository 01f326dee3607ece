import { Controller, Module, type DynamicModule } from '@nestjs/common';
import { Ctx, Payload } from '@nestjs/microservices';
import { Handle, type Receipt } from '#engine/bus';
import {
  subjects,
  type Cancellation,
  type Invocation,
  type InvocationResult,
  type WorkOrder,
} from '#engine/contracts';
import type { Settings } from '../config/settings.js';
import { Platform } from '../process/platform.js';
import { busService, type Service } from '../process/service.js';
import { ORDERS_IN_HAND } from '../scheduling/admission.js';
import type { Action } from './action.js';
import { StepWorker, type Worker } from './step-worker.js';

export type Abilities = (settings: Settings) => Omit<Worker, 'service'>;

@Module({})
class WorkerModule {}

/** Serves a service's actions on its subjects. */
function workerModule(service: string, abilities: Abilities): DynamicModule {
  @Controller()
  class WorkerController {
    constructor(private readonly worker: StepWorker) {}

    @Handle(subjects.work(service), ORDERS_IN_HAND)
    take(@Payload() order: WorkOrder, @Ctx() { deliveries }: Receipt): Promise<void> {
      return this.worker.take(order, deliveries);
    }

    @Handle(subjects.invoke(service))
    invoke(@Payload() invocation: Invocation): Promise<InvocationResult> {
      return this.worker.invoke(invocation);
    }

    @Handle(subjects.cancellations)
    stop(@Payload() cancellation: Cancellation): void {
      this.worker.stopJob(cancellation.job_id);
    }
  }

  const useFactory = (platform: Platform): StepWorker =>
    new StepWorker(platform, { service, ...abilities(platform.settings) });
  return {
    module: WorkerModule,
    controllers: [WorkerController],
    providers: [{ provide: StepWorker, inject: [Platform], useFactory }],
  };
}

/** The services' actions, by `service.action`. */
export const actionsOf = (services: readonly Service[], settings: Settings): Map<string, Action> =>
  new Map(
    services.flatMap((service) =>
      (service.actions?.(settings) ?? []).map(
        (action) => [`${service.name}.${action.name}`, action] as const,
      ),
    ),
  );

/** A service that does nothing but run actions. */
export const workerService = (name: string, abilities: Abilities): Service => ({
  ...busService(name, workerModule(name, abilities)),
  actions: (settings) => abilities(settings).actions,
  actionNames: (settings) => abilities(settings).actions.map((action) => action.name),
});
