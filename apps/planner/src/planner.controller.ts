import { Controller } from '@nestjs/common';
import { Payload } from '@nestjs/microservices';
import { Handle } from '#engine/bus';
import {
  subjects,
  type CommandReply,
  type Erasure,
  type PersonCommand,
  type WorkerReply,
  type WorkerReport,
} from '#engine/contracts';
import { nameFullDisk } from '#engine/event-log';
import { PLANNER_ID } from './dispatcher.js';
import { Planner } from './planner.js';

/** On a full disk even a read may fail, since Postgres tidies the pages that it visits. */
@Controller()
export class PlannerController {
  constructor(private readonly planner: Planner) {}

  @Handle(subjects.command)
  command(@Payload() command: PersonCommand): Promise<CommandReply> {
    return this.planner.obey(command).catch(nameFullDisk);
  }

  @Handle(subjects.report)
  report(@Payload() report: WorkerReport): Promise<WorkerReply> {
    return this.planner.receive(report).catch(nameFullDisk);
  }

  @Handle(subjects.reportTo(PLANNER_ID))
  reportOnOwnOrder(@Payload() report: WorkerReport): Promise<WorkerReply> {
    return this.report(report);
  }

  @Handle(subjects.erase)
  erase(@Payload() erasure: Erasure): Promise<null> {
    return this.planner.erase(erasure).catch(nameFullDisk);
  }
}
