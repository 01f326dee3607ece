import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { Handle } from '#engine/bus';
import {
  subjects,
  type Erasure,
  type JobView,
  type PersonCommand,
  type WorkerReply,
  type WorkerReport,
} from '#engine/contracts';
import { Planner } from './planner.js';

@Controller()
export class PlannerController {
  constructor(private readonly planner: Planner) {}

  @Handle(subjects.command)
  command(@Payload() command: PersonCommand): Promise<JobView> {
    return this.planner.obey(command);
  }

  @Handle(subjects.report)
  report(@Payload() report: WorkerReport): Promise<WorkerReply> {
    return this.planner.receive(report);
  }

  @Handle(subjects.erase)
  erase(@Payload() erasure: Erasure): Promise<null> {
    return this.planner.erase(erasure);
  }
}
