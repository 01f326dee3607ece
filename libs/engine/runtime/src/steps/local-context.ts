import { createHash } from 'node:crypto';
import { CairnError, type Fields, type Severity } from '#engine/contracts';
import { loadConfig } from '../config/load-config.js';
import { StepTurns } from '../scheduling/step-turns.js';
import type { ArtifactContent, StepContext } from './action.js';

export interface LocalContext extends StepContext {
  readonly checkpoints: { event: string; data: Fields; severity: Severity }[];
}

/** A context that keeps everything in memory, for running an action by itself, as in a worker's unit tests. */
export function localContext(overrides: Partial<StepContext> = {}): LocalContext {
  const checkpoints: LocalContext['checkpoints'] = [];
  const artifacts = new Map<string, ArtifactContent>();
  const signal = overrides.signal ?? new AbortController().signal;
  const turns = new StepTurns({ owner: 'local', jobId: 'local' }, signal);
  return {
    checkpoints,
    conversationId: 'local',
    jobId: 'local',
    step: 'local',
    round: 0,
    loopsLeft: 0,
    mayAsk: true,
    preview: false,
    signal,
    config: overrides.config ?? loadConfig(),
    checkpoint: (event, data = {}, severity = 'info') => checkpoints.push({ event, data, severity }),
    progress: (stage, progress) =>
      checkpoints.push({ event: 'progress', data: { stage, progress }, severity: 'info' }),
    delta: () => undefined,
    inLine: (line, work, until) => turns.inLine(line, work, until),
    after: (ms, ring) => turns.clock.after(ms, ring),
    readArtifact(id) {
      const content = artifacts.get(id);
      return content ? Promise.resolve(content) : Promise.reject(new CairnError('artifact_not_found', id));
    },
    saveArtifact(content) {
      const { bytes, ...description } = content;
      const id = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
      artifacts.set(id, content);
      return Promise.resolve({ id, ...description });
    },
    confirmedResults: () => Promise.resolve([]),
    versionsUpTo: () => Promise.resolve([]),
    invoke: (action) =>
      Promise.reject(new CairnError('step.unknown_action', `No service runs ${action} here.`)),
    async call(_intent, output, run) {
      const outcome = await run({ resumeFrom: null, attach: () => Promise.resolve() });
      if (outcome.kind === 'done') return { kind: 'done', output: output.parse(outcome.output) };
      if (outcome.kind === 'failed') return outcome;
      throw new CairnError(`call.${outcome.kind}`, 'The call did not finish.');
    },
    ...overrides,
  };
}
