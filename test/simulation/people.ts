import { CairnError, isWorking, REPLY_STEP, type PersonCommand } from '#engine/contracts';
import {
  Draft,
  editPointOf,
  isResumable,
  moveJob,
  stepsThatAre,
  withDefaults,
  type Job,
} from '#engine/pipeline';
import { newActor } from './clock.js';
import { RESUME } from './list-promises.js';
import type { World } from './world.js';

const FROM = { owner: 'ada', conversation_id: 'c', request: { route: 'simulation' } };
const TURNS = 5;

const briefWith = (words: string[]) => ({
  words,
  requirements: { complexity: null, text_content: [], reference_image: null },
  edit: null,
  warnings: [],
});

/** Two people at one conversation. Each acts on what they last saw, which may be out of date. */
export function inhabit(world: World, pipeline: string) {
  const { clock } = world;
  let jobs = 0;
  const options = withDefaults(world.definitions[pipeline]!.pipelines[pipeline]!.options, {
    ...(pipeline === 'research' && { execute: clock.chance(0.5) }),
    seed: 1,
    debate_mode: 1 + clock.upTo(3),
    parallel: clock.chance(0.8),
  });
  const input = {
    message: 'hello',
    mode: clock.pick([null, 'plan', 'auto']),
    options,
    context: {},
    edits: [],
    base: null,
    brief: briefWith(['hello']),
  };
  const start = (more: object = {}): PersonCommand => ({
    type: 'start',
    ...FROM,
    new_conversation: world.state === undefined,
    job_id: `job${(jobs += 1)}`,
    pipeline,
    origin: 'generate',
    input,
    read_with: pipeline === 'image' && !('parent_job_id' in more) ? 'prompt.read_order' : undefined,
    artifact_ids: [],
    ...more,
  });

  function wishFor(job: Job): PersonCommand | undefined {
    const about = { ...FROM, job_id: job.id };
    const decision = clock.chance(0.8) ? 'approve' : 'reject';
    const [asking] = stepsThatAre(job, 'asking');
    if (clock.chance(isWorking(job.status) ? 0.06 : 0.03)) return { type: 'stop', ...about };
    if (pipeline === 'fan_out' && clock.chance(job.status === 'AWAITING_SIGNAL' ? 0.5 : 0.1))
      return { type: 'signal', ...about, name: 'paid', payload: clock.now, by: 'shop', sender: 'key' };
    if (asking?.path === REPLY_STEP || (!asking && !isWorking(job.status) && jobs < 4 && clock.chance(0.3))) {
      const versions = [...world.state!.jobs.values()].filter(({ presented }) => presented);
      const version_id = versions.length > 0 ? clock.pick(versions).id : null;
      const next = pipeline === 'image' ? input : undefined;
      return {
        type: 'reply',
        ...about,
        pipeline,
        action: 'prompt.read_reply',
        input: { message: 'so', version_id, standing: 'closed', asked: null, next },
        next_job_id: `job${(jobs += 1)}`,
        seed: 2,
      };
    }
    if (asking) {
      const change = pipeline === 'image' ? { brief: briefWith(['hello', asking.questionId]) } : {};
      return {
        type: 'answer',
        ...FROM,
        question_id: asking.questionId,
        answer: 'this',
        input: change,
        artifact_ids: [],
      };
    }
    if (job.status === 'AWAITING_REVIEW')
      return clock.chance(0.9)
        ? { type: 'review', ...about, decision, by: 'staff' }
        : { type: 'confirm', ...about, decision };
    if (job.status === 'AWAITING_CONFIRMATION' && clock.chance(0.7))
      return { type: 'confirm', ...about, decision };
    if (isWorking(job.status) || jobs > 2 || clock.chance(pipeline === 'fan_out' ? 0.3 : 0.7))
      return undefined;
    const child = { parent_job_id: job.id, after_job_id: job.id };
    if (isResumable(job) && clock.chance(0.5))
      return start({
        ...child,
        origin: 'fork',
        take_up: 'resume',
        input: job.input,
        request: { route: RESUME },
      });
    if (job.presented && clock.chance(0.5)) {
      const from_step = editPointOf(world.definitions[pipeline]!, job);
      return start({ ...child, origin: 'edit', from_step, input: { ...job.input, edits: ['again'] } });
    }
    return start({
      ...child,
      origin: 'fork',
      from_step: clock.pick([...job.steps.keys()]),
      input: job.input,
    });
  }

  async function send(command: PersonCommand) {
    const statesBefore = world.states.length;
    const reply = await world.ask(newActor(), (planner) => planner.obey(command));
    if (reply instanceof CairnError) checkRefusal(world, command, reply, statesBefore);
    else if (reply && Number.parseInt(reply.cursor) > world.log.length)
      throw new Error('A command was accepted before it was stored.');
    return reply;
  }

  async function live() {
    for (let turn = 0; turn < (pipeline === 'fan_out' ? 2 * TURNS : TURNS); turn += 1) {
      await clock.sleep(clock.upTo(6000), world.outside);
      const job = world.state?.jobs.get(world.state.latestJobId!);
      const wish = job && wishFor(job);
      if (wish) await send(wish);
    }
  }

  const first = start();
  return (async () => {
    await clock.sleep(0, world.outside);
    while (!world.state) await send(first);
    await Promise.all([live(), live()]);
    // A gateway's repeat may come after later jobs have begun.
    if (clock.chance(0.2)) await send(first);
  })();
}

/** A refusal must have been right for the log at some moment while the request was under way. */
function checkRefusal(world: World, command: PersonCommand, refusal: CairnError, statesBefore: number) {
  if (command.type === 'start' || command.type === 'reply' || refusal.code === 'service_error') return;
  const circumstances = {
    now: world.clock.now,
    leases: [],
    definition: (name: string) => world.definitions[name]!,
  };
  const wasRight = world.states.slice(statesBefore - 1).some((state) => {
    try {
      moveJob(new Draft(state, circumstances), command);
      return false;
    } catch {
      return true;
    }
  });
  if (!wasRight) throw new Error(`One winner: a valid ${command.type} was refused (${refusal.code}).`);
}
