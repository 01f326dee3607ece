import { Module } from '@nestjs/common';
import { busService } from '#runtime';
import { Conversations } from './conversations.js';
import { Dispatcher } from './dispatcher.js';
import { Housekeeper } from './housekeeper.js';
import { PlannerController } from './planner.controller.js';
import { Planner } from './planner.js';
import { Sweeper } from './sweeper.js';

@Module({
  controllers: [PlannerController],
  providers: [Planner, Conversations, Dispatcher, Sweeper, Housekeeper],
})
class PlannerModule {}

export const planner = busService('planner', PlannerModule);
