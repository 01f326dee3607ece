import { Module, type DynamicModule, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { BusTransport, KeepErrors } from '#engine/bus';
import type { Settings } from '../config/settings.js';
import type { Action } from '../steps/action.js';
import { Platform } from './platform.js';

export interface RunningService {
  /** Where it listens for people, if it does. */
  readonly url?: string;
  /** Takes no new work, and finishes what it has. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

/** One of the seven, or an operator's own worker. It runs alone or beside others, unchanged. */
export interface Service {
  readonly name: string;
  /** The actions that pipelines can ask of it, known without starting it. */
  actionNames?(settings: Settings): string[];
  actions?(settings: Settings): readonly Action[];
  start(platform: Platform): Promise<RunningService>;
}

@Module({})
class RootModule {}

/** A service's module, with the process's platform to inject. */
export const withPlatform = (module: Type | DynamicModule, platform: Platform): DynamicModule => ({
  module: RootModule,
  global: true,
  imports: [module],
  providers: [{ provide: Platform, useValue: platform }],
  exports: [Platform],
});

/** A service that is reached only over the bus. */
export const busService = (name: string, module: Type | DynamicModule): Service => ({
  name,
  async start(platform) {
    const strategy = new BusTransport(platform.bus);
    const app = await NestFactory.createMicroservice(withPlatform(module, platform), {
      strategy,
      logger: false,
      abortOnError: false,
    });
    await app.useGlobalFilters(new KeepErrors()).listen();
    return { drain: () => strategy.drainQueues(), close: () => app.close() };
  },
});
