import { Module } from '@nestjs/common';
import { busService } from '#engine/runtime';
import { Conversations } from './conversations.js';
import { Dispatcher } from './dispatcher.js';
import { Housekeeper } from './housekeeper.js';
import { Observer } from './observer.js';
import { PlannerController } from './planner.controller.js';
import { Planner } from './planner.js';
import { Sweeper } from './sweeper.js';
import { Webhooks } from './webhooks.js';

@Module({
  controllers: [PlannerController],
  providers: [Observer, Webhooks, Planner, Conversations, Dispatcher, Sweeper, Housekeeper],
})
class PlannerModule {}

export const planner = busService('planner', PlannerModule);

export { webhookSettings } from './webhook-settings.js';

// For the simulation, which runs these on a log and a bus of its own.
export { Conversations, Dispatcher, Planner, Sweeper };
