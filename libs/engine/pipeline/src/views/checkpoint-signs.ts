import { ENGINE_CHECKPOINTS, isFields, type JobEvent, type Severity } from '#engine/contracts';
import type { Definition } from '../syntax/schema.js';

/** Something to look for in stored events without telling them: a type, and pieces of the event's JSON. */
export interface EventSign {
  type?: JobEvent['type'];
  holds?: string[];
}

export interface CheckpointKind {
  event: string;
  severity: Severity;
}

type Source = [event: string, severity: Severity, ...signs: EventSign[]];

const stopped: EventSign = { type: 'JobEnded', holds: ['"cause":"stopped"'] };
const edited: EventSign = { type: 'JobStarted', holds: ['"origin":"edit"'] };
const each = (events: string[], ...signs: EventSign[]): Source[] =>
  events.map((event) => [event, 'info', ...signs]);
const settled = (kind: string): EventSign => ({ type: 'CallSettled', holds: [`"kind":"${kind}"`] });

/**
 * Where `checkpointsOf` gets each checkpoint that many jobs lack, or that is graver than `info`. One that is
 * not listed is looked for in every job, as `info`.
 */
const SOURCES: Source[] = [
  ...each(['pali.stop.requested', 'pali.generation.stopped'], stopped),
  ...each(['pali.edit.received', 'planner_v2.fix_plan.start'], edited),
  ...each(
    ['pali.chat_turn.start', 'pali.chat_turn.complete', 'pali.delegation.triggered'],
    { type: 'QuestionAnswered' },
    edited,
    { type: 'JobStarted', holds: ['"origin":"message"'] },
  ),
  ...each(['pali.generation.auto_resuming', 'pali.generation.internal_trigger'], {
    type: 'QuestionAnswered',
  }),
  ...each(
    [
      ...['requested', 'from_planner', 'generated', 'sent'].map((name) => `pali.clarification.${name}`),
      ...['requesting', 'routing'].map((name) => `planner_v2.clarification.${name}`),
    ],
    { type: 'QuestionAsked' },
  ),
  ...each(['pali.user.confirmed'], { type: 'ResultDecided' }),
  ...each(
    ['pali.user.rejected'],
    { type: 'ResultDecided', holds: ['"decision":"reject"'] },
    { type: 'JobEnded', holds: ['"cause":"rejected"'] },
  ),
  ...each(['planner_v2.checkpoint.picked_up'], { type: 'StepPickedUp' }),
  ...each(['planner_v2.checkpoint.rewound'], { type: 'StepsRewound' }),
  ...each(['planner_v2.checkpoint.reused'], { type: 'StepCompleted', holds: ['"reused":'] }),
  ...each(['planner_v2.item.ended'], { type: 'ItemEnded' }),
  ...each(['planner_v2.wait.started'], { type: 'WaitStarted' }),
  ...each(['planner_v2.signal.received'], { type: 'SignalReceived' }),
  ...each(['planner_v2.todo.skipped'], { type: 'StepSkipped' }),
  ...each(['planner_v2.request.read'], { type: 'RequestRead' }),
  ...each(['planner_v2.reply.read'], { type: 'ReplyRead' }),
  ...each(['planner_v2.review.decided'], { type: 'ReviewDecided' }),
  ...each(['planner_v2.result.advice'], { holds: ['"advice":'] }),
  ...each(['planner_v2.call.granted'], { type: 'CallGranted' }),
  ...each(['planner_v2.call.attached'], { type: 'CallAttached' }),
  ...each(['planner_v2.call.settled'], { type: 'CallSettled' }),
  ...each(['planner_v2.orchestration.complete', 'pali.session.complete'], { type: 'JobEnded' }),
  // Only workers report these.
  ...each(['prompt.reading.fell_back', 'safety.violation.critical']),
  ['pali.clarification.llm_failed', 'warning', { type: 'QuestionAsked', holds: ['"wording_error":'] }],
  ['planner_v2.checkpoint.retrying', 'warning', { type: 'StepRetried' }],
  ['planner_v2.item.ended', 'warning', { type: 'ItemEnded', holds: ['"error":'] }],
  ['planner_v2.review.requested', 'warning', { type: 'StepHeld' }],
  ['planner_v2.call.settled', 'warning', settled('failed'), settled('unknown')],
  ['planner_v2.todo.failed', 'error', { type: 'StepFailed' }],
  ['planner_v2.orchestration.complete', 'error', { type: 'JobEnded', holds: ['"status":"FAILED"'] }],
];

const EVERYWHERE = Object.keys(ENGINE_CHECKPOINTS).filter(
  (event) => !SOURCES.some(([name]) => name === event),
);

export interface Sought {
  /** The literal parts of a name's glob, which are those between its stars. */
  nameParts: string[] | undefined;
  /** The levels that are wanted, when `info` is not among them. */
  levels: Severity[] | undefined;
  wants: (kind: CheckpointKind) => boolean;
}

/**
 * A job that has a sought checkpoint has an event with one of these signs, so the others need not be told.
 * Undefined when any job may have one.
 */
export function signsOf(
  sought: Sought,
  definitions: ReadonlyMap<string, Definition>,
): EventSign[] | undefined {
  const { wants } = sought;
  if (EVERYWHERE.some((event) => wants({ event, severity: 'info' }))) return undefined;
  const told = SOURCES.flatMap(([event, severity, ...signs]) => (wants({ event, severity }) ? signs : []));
  const declared = [...definitions].flatMap(([hash, { pipelines }]) =>
    declaredIn(pipelines)
      .filter(wants)
      .map(({ moment }): EventSign => {
        if (moment === 'asked') return { type: 'QuestionAsked' };
        if (moment === 'blocked') return { type: 'StepFailed' };
        return { type: 'JobStarted', holds: [`"definition":"${hash}"`] };
      }),
  );
  const signs = [...told, ...declared, ...reportedSigns(sought)];
  return [...new Map(signs.map((sign) => [JSON.stringify(sign), sign])).values()];
}

/** Workers' checkpoints are stored in the events as they were reported. */
function reportedSigns({ nameParts = [], levels }: Sought): EventSign[] {
  const name = nameParts
    .map((part, index) => {
      const text = JSON.stringify(part).slice(1, -1);
      return `${index === 0 ? '"event":"' : ''}${text}${index === nameParts.length - 1 ? '"' : ''}`;
    })
    .sort((a, b) => b.length - a.length)
    .slice(0, 4);
  return levels?.map((level) => ({ holds: [`"severity":"${level}"`, ...name] })) ?? [{ holds: name }];
}

/** The `checkpoints` of every step, however deep it lies. */
function declaredIn(value: unknown): (CheckpointKind & { moment: string })[] {
  if (Array.isArray(value)) return value.flatMap(declaredIn);
  if (!isFields(value)) return [];
  const own = Object.entries(isFields(value.checkpoints) ? value.checkpoints : {}).flatMap(([moment, list]) =>
    (Array.isArray(list) ? list : []).filter(isFields).map(({ event, severity = 'info' }) => ({
      moment,
      event: String(event),
      severity: severity as Severity,
    })),
  );
  return [...own, ...Object.values(value).flatMap(declaredIn)];
}
