import { Circle, CircleCheck, CircleMinus, CirclePause, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { isWorking, type JobView, type TodoView } from '#engine/contracts';
import { isDesign } from '../shell/location.js';
import { formatItems, formatSteps, humanise } from '../ui/format.js';
import { Spinner } from '../ui/states.js';
import type { Conversation } from './conversation.js';

const MARKS: Record<TodoView['status'], ReactNode> = {
  pending: <Circle />,
  in_progress: <CirclePause />,
  completed: <CircleCheck />,
  failed: <CircleX />,
  skipped: <CircleMinus />,
};

export function TodoMark(props: { status: TodoView['status']; isWorking: boolean }): ReactNode {
  return props.isWorking && props.status === 'in_progress' ? <Spinner /> : MARKS[props.status];
}

/** The job's steps, unfolded while a design is made. A plan's stages have a board of their own. */
export function Todos({ job, stage }: { job: JobView; stage: Conversation['stage'] }): ReactNode {
  const { todos, progress, status } = job;
  const working = isWorking(status);
  return (
    <details className="todos" open={(working && isDesign(job)) || status === 'FAILED'}>
      <summary>
        <span>{formatSteps(job)} steps done</span>
        <progress value={progress.progress_pct} aria-label="Progress" />
      </summary>
      <ol aria-label="Steps">
        {todos.map((todo) => {
          const isRunning = working && todo.status === 'in_progress';
          return (
            <li key={todo.id} data-status={todo.status}>
              <TodoMark status={todo.status} isWorking={working} />
              <span>
                {todo.description}
                <span className="unseen">: {todo.status.replace('_', ' ')}</span>
                {todo.items && <small>{formatItems(todo.items)}</small>}
                {isRunning && stage && (
                  <small>
                    {humanise(stage.name)}, {Math.round(stage.fraction * 100)}%
                  </small>
                )}
                {todo.status === 'failed' && <small>{todo.error}</small>}
              </span>
            </li>
          );
        })}
      </ol>
    </details>
  );
}
