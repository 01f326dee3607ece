import type { EventOf } from '#engine/contracts';
import { stepState, UNFINISHED } from '../job/job.js';
import { stepsWithin, type Scope } from '../job/scope.js';
import type { JobDraft } from './draft.js';

/** Where a walk over some steps came to rest. */
export type Standing =
  | { at: 'done' | 'working' | 'waiting' | 'rewound' }
  | { at: 'ended'; end: Pick<EventOf<'JobEnded'>, 'status' | 'error' | 'result'> };

/** Of branches or items together. One that has failed lets those at work finish, as they may already be paid for. */
export function standingOfAll(standings: readonly Standing[]): Standing {
  for (const at of ['rewound', 'working', 'ended', 'waiting'] as const) {
    const standing = standings.find((candidate) => candidate.at === at);
    if (standing) return standing;
  }
  return { at: 'done' };
}

/** Calls off what a scope still waits for, once nothing can come of it. */
export function callOff(draft: JobDraft, scope: Scope): void {
  for (const { path } of stepsWithin(draft.definition, draft.job, scope)) {
    const { kind } = stepState(draft.job, path).activity;
    if (UNFINISHED.some((unfinished) => unfinished === kind))
      draft.record({ type: 'StepSkipped', step: path });
  }
}
