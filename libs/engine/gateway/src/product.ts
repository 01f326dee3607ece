import type { Type } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { routesWith, type Problem, type Route, type Routes } from '#engine/contracts';
import type { Action, Config, Settings } from '#engine/runtime';
import type { Dialogue } from './dialogue/dialogue.js';
import { patternOf } from './http/serves.js';

export type DialogueMaker = (config: Config, settings: Settings) => Dialogue;

/** What a product adds to the gateway. */
export interface GatewayProduct {
  /** For a request that names no pipeline. */
  defaultPipeline?: string;
  /** By the name that a pipeline gives as its `dialogue`. The configuration is the one that the job has pinned. */
  dialogues?: Record<string, DialogueMaker>;
  /** What its controllers serve. */
  routes?: Routes;
  /** Schemas that get a name in `/openapi.json`. */
  schemas?: Record<string, z.ZodType>;
  controllers?: Type[];
  providers?: Type[];
  /** For routes whose clients expect errors in another shape, by the start of the path. */
  problemSenders?: Record<string, (reply: FastifyReply, problem: Problem) => void>;
  /** What steps can ask of the gateway. */
  actions?: (settings: Settings) => Action[];
}

/** The parts of all a gateway's products, put together. */
export class Products {
  readonly defaultPipeline: string | undefined;
  readonly routes: Routes;
  readonly dialogues: Map<string, DialogueMaker>;
  readonly schemas: [name: string, schema: z.ZodType][];
  readonly problemSenders: [start: string, send: (reply: FastifyReply, problem: Problem) => void][];
  private readonly byPattern = new Map<string, Route>();

  constructor(readonly all: readonly GatewayProduct[]) {
    this.defaultPipeline = all.find((it) => it.defaultPipeline !== undefined)?.defaultPipeline;
    this.routes = routesWith(...all.map((it) => it.routes ?? {}));
    this.dialogues = new Map(all.flatMap((it) => Object.entries(it.dialogues ?? {})));
    this.schemas = all.flatMap((it) => Object.entries(it.schemas ?? {}));
    this.problemSenders = all.flatMap((it) => Object.entries(it.problemSenders ?? {}));
    for (const route of Object.values(this.routes)) {
      const { method, path } = patternOf(route);
      this.byPattern.set(`${method} ${path}`, route);
    }
  }

  /** The route that Fastify knows by this method and pattern. */
  routeAt(method: string, pattern: string): Route | undefined {
    return this.byPattern.get(`${method} ${pattern}`);
  }
}
