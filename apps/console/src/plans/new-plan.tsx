import { useIsMutating } from '@tanstack/react-query';
import { Map as MapIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { mode as modeSchema, type PipelineView } from '#engine/contracts';
import { refreshJobs, usePipelines } from '../api/queries.js';
import { client } from '../api/session.js';
import { draftWasSent, useDraft } from '../shell/drafts.js';
import { conversationLink, goTo, sectionOf, useTitle } from '../shell/location.js';
import { humanise } from '../ui/format.js';
import { fieldsOf, readForm, type FormValues } from '../ui/schema-fields.js';
import { SchemaForm, UPLOADS } from '../ui/schema-form.js';
import { Caution, Empty, Failure, Loading } from '../ui/states.js';
import { useAction } from '../ui/use-action.js';
import './plans.css';

/** The one shipped pipeline that works on a fresh install, with no language model. */
const NEEDS_NO_MODEL = 'research';

export function NewPlan(): ReactNode {
  useTitle('Plans');
  const { data, error, isPending, refetch } = usePipelines();
  const pipelines = data?.filter(({ name }) => sectionOf(name) === 'plans') ?? [];
  const [pickedName, pick] = useDraft('pipeline', '');
  const named = (wanted: string) => pipelines.find(({ name }) => name === wanted);
  const picked = named(pickedName) ?? named(NEEDS_NO_MODEL) ?? pipelines[0];
  return (
    <div className="page welcome">
      <div className="headline">
        <h1>What needs a plan?</h1>
        <p className="muted">
          Choose a pipeline and state your goal. You can watch each stage, and the last word is yours.
        </p>
      </div>
      <Failure error={error} onRetry={refetch} />
      {isPending && <Loading what="the pipelines" />}
      {data && !picked && (
        <Empty icon={<MapIcon />} title="No planning pipeline is loaded">
          Every pipeline in the server’s configuration, other than “image” and “batch”, appears here.
        </Empty>
      )}
      {picked && (
        <>
          <div className="pipelines" role="radiogroup" aria-label="Pipeline">
            {pipelines.map(({ name, description, unavailable }) => (
              <label key={name} className="tile">
                <input
                  type="radio"
                  name="pipeline"
                  checked={name === picked.name}
                  onChange={() => pick(name)}
                />
                <strong>{humanise(name)}</strong>
                <small>{description}</small>
                {unavailable && (
                  <span className="badge" data-tone="warn">
                    Needs a model
                  </span>
                )}
              </label>
            ))}
          </div>
          {picked.unavailable && <Caution>{picked.unavailable.detail}</Caution>}
          <PlanForm key={picked.name} pipeline={picked} />
        </>
      )}
    </div>
  );
}

function PlanForm({ pipeline }: { pipeline: PipelineView }): ReactNode {
  const [message, setMessage] = useDraft('plan', '');
  const [mode, setMode] = useDraft('mode', '');
  const [values, setValues] = useDraft<FormValues>(`options ${pipeline.name}`, {});
  const [startsOpen] = useState(Object.values(values).some(Boolean));
  const isUploading = useIsMutating(UPLOADS) > 0;
  const fields = fieldsOf(pipeline);
  const start = useAction(async () => {
    const job = await client.generate({
      pipeline: pipeline.name,
      message,
      mode: modeSchema.safeParse(mode).data,
      ...readForm(fields, values),
    });
    draftWasSent('plan', message, job.conversation_id);
    setValues({});
    goTo(conversationLink(job));
    refreshJobs();
  });
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        start.run();
      }}
    >
      <div className="field">
        <label htmlFor="goal">Your goal</label>
        <textarea
          id="goal"
          required
          dir="auto"
          placeholder="What should be built or found out, and what matters about it?"
          value={message}
          onChange={({ target }) => setMessage(target.value)}
        />
      </div>
      <details className="plan-options" open={startsOpen}>
        <summary>Files and options</summary>
        <SchemaForm fields={fields} values={values} onChange={setValues} />
      </details>
      <Failure error={start.error} />
      <div className="row spread">
        <select
          className="snug"
          aria-label="Questions"
          value={mode}
          onChange={({ target }) => setMode(target.value)}
        >
          <option value="">Ask me if needed</option>
          <option value="plan">Ask me what is missing</option>
          <option value="auto">Never ask me</option>
        </select>
        <button className="button primary" disabled={start.isPending || isUploading}>
          Start planning
        </button>
      </div>
    </form>
  );
}
