import type { Frame } from '#engine/contracts';
import { tell } from '../terminal/output.js';

/** Shows a job's frames as one line for each step that finishes. */
export function showProgress(frame: Frame): void {
  if (frame.type !== 'checkpoint') return;
  const [description, error] = [String(frame.data.description), String(frame.data.error)];
  if (frame.event === 'planner_v2.todo.completed') tell(`✓ ${description}`, 'green');
  else if (frame.event === 'planner_v2.todo.failed') tell(`✗ ${description}`, 'red');
  else if (frame.event === 'planner_v2.checkpoint.retrying') tell(`↻ ${error} Trying again.`, 'yellow');
  else if (frame.event === 'planner_v2.checkpoint.rewound' && frame.data.loop)
    tell('↻ Going back for another round.', 'yellow');
  else if (frame.event === 'planner_v2.call.granted')
    tell(`… Waiting for ${String(frame.data.provider)}`, 'dim');
}
